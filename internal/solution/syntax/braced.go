package syntax

import "example.com/gridsim/internal/solution/source"

// braced parses the languages that mark their blocks with braces.
type braced struct {
	*File
	depth int
	// loopMacros are the file's own ways to write a for loop, such as rep(i, n).
	loopMacros map[string]bool
}

func (f *File) findLoopMacros() map[string]bool {
	names := map[string]bool{}
	for i := range f.Tokens {
		if !f.Native || f.At(i-1)+f.At(i) != "#define" || f.At(i+2) != "(" {
			continue
		}
		if body := f.Match[i+2] + 1; f.At(body) == "for" || names[f.At(body)] {
			names[f.At(i+1)] = true
		}
	}
	return names
}

// markTypeArguments tells the angle brackets of vector<int> from comparisons.
func (f *File) markTypeArguments() {
	const longest = 60
	for i := range f.Tokens {
		if f.At(i) != "<" || f.InType[i] || !f.Generic || !f.IsName(i-1) {
			continue
		}
		open, j := 1, i+1
		for ; open > 0 && j < min(len(f.Tokens), i+longest); j++ {
			if f.Tokens[j].Kind > source.Number && !f.Is(j, "< > >> >>> , :: . [ ] ? * &") {
				break
			}
			if f.At(j) == "<" {
				open++
			} else if f.Is(j, "> >> >>>") {
				open -= len(f.At(j))
			}
		}
		for k := i; open == 0 && k < j; k++ {
			f.InType[k] = true
		}
	}
}

func (p *braced) fill(b *Block, r Range) {
	for at := r.From; at < r.To; {
		s := p.statement(Range{at, r.To}, b.Runs)
		b.Stmts, at = append(b.Stmts, s), s.To
	}
}

// body reads the block, or the one statement, that begins a range, and returns where it ends.
func (p *braced) body(s *Stmt, r Range, runs bool) int {
	if r.Empty() || p.depth > deepest {
		return r.To
	}
	p.depth++
	b := &Block{Range: Range{r.From, min(p.Match[r.From]+1, r.To)}, Runs: runs}
	if p.At(r.From) == "{" {
		p.fill(b, Range{b.From + 1, b.To - 1})
	} else {
		only := p.statement(r, runs)
		b.Stmts, b.To, b.Bare = []*Stmt{only}, only.To, true
	}
	p.depth--
	s.Bodies = append(s.Bodies, b)
	return b.To
}

// header reads the brackets at a place, if there are any, and returns where they end.
func (p *braced) header(s *Stmt, r Range) int {
	if r.Empty() || p.At(r.From) != "(" || p.Match[r.From] >= r.To {
		return r.From
	}
	s.Head = p.Inside(r.From)
	return p.Match[r.From] + 1
}

// statement reads the one that begins a range. It takes at least one token.
func (p *braced) statement(r Range, runs bool) *Stmt {
	s := &Stmt{Range: r}
	from := func(at int) Range { return Range{min(at, r.To), r.To} }
	at := r.From
	if runs && p.IsName(at) && p.At(at+1) == ":" && at+2 < r.To { // a label
		at += 2
	}
	switch word := p.At(at); {
	case word == "#" && p.Native:
		for s.Kind, s.To = Directive, at+1; s.To < r.To && !p.StartsLine(s.To); {
			s.To++
		}
	case Among(word, "import package using typedef"):
		p.simple(s, from(at), runs)
		if len(s.Bodies) == 0 {
			s.Kind = Directive
		}
	case word == "{":
		s.Kind, s.To = Compound, p.body(s, from(at), true)
	case word == "if":
		s.Kind, s.To = If, p.body(s, from(p.header(s, from(at+1))), true)
		if p.At(s.To) == "else" && s.To+1 < r.To {
			chained := p.At(s.To+1) == "if"
			s.To = p.body(s, from(s.To+1), true)
			if chained && len(s.Bodies) == 2 {
				s.Bodies[1].Stmts[0].Chained = true
			}
		}
	case word == "for", word == "while":
		s.Kind, s.To = Loop, p.body(s, from(p.header(s, from(at+1))), true)
		if parts := p.Split(s.Head, ";"); len(parts) == 3 {
			s.Init, s.Head, s.Step = parts[0], parts[1], parts[2]
		}
	case p.loopMacros[word]:
		s.Kind, s.To = Loop, p.body(s, from(p.header(s, from(at+1))), true)
	case word == "do":
		s.Kind, s.To = Loop, p.header(s, from(p.body(s, from(at+1), true)+1))
		if p.At(s.To) == ";" {
			s.To++
		}
	case word == "switch", word == "try":
		for s.Kind, s.To = Compound, at; s.To == at || s.To < r.To && p.Is(s.To, "catch finally"); {
			s.To = p.body(s, from(p.header(s, from(s.To+1))), true)
		}
	case word == "case", Among(word, "default public private protected") && p.Is(at+1, ": ->"):
		s.Kind, s.To = Label, p.Find(from(at), ": ->")+1
		if p.At(s.To-1) == "->" {
			s.To = p.body(s, from(s.To), true)
		}
	default:
		p.simple(s, from(at), runs)
	}
	s.To = max(min(s.To, r.To), r.From+1)
	return s
}

// simple reads up to a semicolon, or through the body of a definition.
func (p *braced) simple(s *Stmt, r Range, runs bool) {
	if !runs || p.Is(r.From, "let var const") || p.typeEnd(r) > r.From {
		s.Kind = Declaration
	}
	for p.At(r.From) == "@" && r.From+2 < r.To { // an annotation's brackets are not a method's
		r.From += 2
		if p.At(r.From) == "(" {
			r.From = p.Match[r.From] + 1
		}
	}
	for i := r.From; i < r.To; i = max(p.Match[i], i) + 1 {
		switch before := (Range{r.From, i}); {
		case p.At(i) == ";":
			s.To = i + 1
			return
		case i > r.From && p.endsWithoutSemicolon(i):
			s.To = i
			return
		case p.At(i) != "{" || p.Find(before, "= return => -> new") < i && !p.Has(before, "operator"):
			p.findLambdas(s, Range{i, min(max(p.Match[i], i)+1, r.To)})
		case p.Has(before, "class struct union interface record namespace enum") && (p.At(i-1) != ")" || p.Has(before, "record")):
			s.Kind, s.To = Class, min(p.Match[i]+1, r.To)
			if !p.Has(before, "enum") {
				p.body(s, Range{i, r.To}, false)
			}
			if !p.Native || p.Has(before, "namespace") {
				return
			}
			s.To = r.To
		case p.Find(before, "(") < i || p.At(i-1) == "static":
			s.Kind = Function
			if runs && p.Native { // a macro that stands for a loop
				s.Kind = Compound
			}
			p.header(s, Range{p.Find(before, "("), r.To})
			s.To = p.body(s, Range{i, r.To}, true)
			return
		}
	}
}

// endsWithoutSemicolon reports whether JavaScript ends a statement before a token.
func (p *braced) endsWithoutSemicolon(i int) bool {
	if !p.EndsAtLineBreak || !p.StartsLine(i) {
		return false
	}
	ends := p.Tokens[i-1].Kind != source.Symbol && !p.Is(i-1, "let var const new") || p.Is(i-1, ") ] } ++ --")
	return ends && (p.Tokens[i].Kind == source.Word || p.Is(i, "++ --"))
}

// findLambdas reads the bodies of the functions within an expression.
func (p *braced) findLambdas(s *Stmt, r Range) {
	for i := r.From; i < r.To; i++ {
		if p.At(i) == "{" && p.Is(i-1, "=> -> )") {
			anonymousClass := p.Typed && !p.Native && p.At(i-1) == ")"
			i = p.body(s, Range{i, r.To}, !anonymousClass) - 1
		}
	}
}
