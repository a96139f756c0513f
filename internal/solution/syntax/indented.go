package syntax

// indented parses Python.
type indented struct {
	*File
	at int
}

// lineEnd returns the end of the logical line that holds a token outside brackets.
func (p *indented) lineEnd(i int) int {
	for i = max(p.Match[i], i) + 1; !p.StartsLine(i); {
		i = max(p.Match[i], i) + 1
	}
	return i
}

// fill reads the lines that are indented further than outer.
func (p *indented) fill(b *Block, outer, depth int) {
	for p.at < len(p.Tokens) && len(p.Indent(p.at)) > outer {
		line := Range{p.at, p.lineEnd(p.at)}
		switch {
		case depth >= deepest:
			p.fillLine(b, line)
		case p.Is(p.at, "if elif else for while def class try except finally with") && p.Find(line, ":") < line.To:
			b.Stmts = append(b.Stmts, p.compound(depth))
		case p.opensMatch(line):
			b.Stmts = append(b.Stmts, p.match(line, depth))
		default:
			p.fillLine(b, line)
		}
	}
}

// opensMatch goes by the colon, since "match" and "case" may be names too.
func (p *indented) opensMatch(line Range) bool {
	return p.Is(line.From, "match") && p.At(line.To-1) == ":" && p.Is(line.To, "case")
}

// match gives the statement a body for each case.
func (p *indented) match(header Range, depth int) *Stmt {
	s := &Stmt{Kind: Compound, Range: Range{From: header.From}, Head: Range{header.From + 1, header.To - 1}}
	p.at = header.To
	indent := p.Indent(p.at)
	for p.Is(p.at, "case") && p.Indent(p.at) == indent {
		p.clause(s, depth)
	}
	s.To = p.at
	return s
}

func (p *indented) fillLine(b *Block, line Range) {
	for _, part := range p.Split(line, ";") {
		if s := (&Stmt{Range: part}); !part.Empty() {
			b.Stmts = append(b.Stmts, s)
			if p.Is(part.From, `import from global nonlocal @`) {
				s.Kind = Directive
			}
		}
	}
	p.at = line.To
}

func (p *indented) compound(depth int) *Stmt {
	kinds := map[string]Kind{"if": If, "elif": If, "for": Loop, "while": Loop, "def": Function, "class": Class}
	kind, known := kinds[p.At(p.at)]
	if !known {
		kind = Compound
	}
	s, indent := &Stmt{Kind: kind, Range: Range{From: p.at}, Chained: p.At(p.at) == "elif"}, len(p.Indent(p.at))
	s.Head = p.clause(s, depth)
	if kind == Function && s.Head.From+1 < s.Head.To {
		s.Head = p.Inside(s.Head.From + 1)
	}
	for p.Is(p.at, "elif else except finally") && len(p.Indent(p.at)) == indent && depth < deepest {
		if p.At(p.at) != "elif" {
			p.clause(s, depth)
			continue
		}
		next := p.compound(depth + 1)
		s.Bodies = append(s.Bodies, &Block{Stmts: []*Stmt{next}, Range: next.Range, Bare: true, Runs: true})
	}
	s.To = p.at
	return s
}

// clause reads a header and its body, and returns what stands between the keyword and the colon.
func (p *indented) clause(s *Stmt, depth int) Range {
	line := Range{p.at, p.lineEnd(p.at)}
	colon := min(p.Find(line, ":"), line.To-1)
	b := &Block{Range: Range{From: colon + 1}, Bare: colon+1 < line.To, Runs: s.Kind != Class}
	p.fillLine(b, Range{colon + 1, line.To})
	if !b.Bare {
		p.fill(b, len(p.Indent(line.From)), depth+1)
	}
	b.To, s.Bodies = p.at, append(s.Bodies, b)
	return Range{line.From + 1, colon}
}
