package edit

import (
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// The parts here add, replace and remove whole statements, laid out as the file's own are.
// A statement's text is written as if it stood at the margin.

// textOf returns some tokens at the margin.
func (l *lister) textOf(r syntax.Range) string {
	if r.Empty() {
		return ""
	}
	return l.atMargin(l.Source(r), r.From)
}

func (l *lister) atMargin(text string, from int) string {
	return strings.ReplaceAll(text, "\n"+l.Indent(from), "\n")
}

func (l *lister) indented(text string, like int) string {
	return strings.ReplaceAll(text, "\n", "\n"+l.Indent(like))
}

// statement ends a text as the language does.
func (l *lister) statement(text string) string { return text + l.spell(";", "") }

// restOfLine returns where a token's line ends, and whether no other token stands before that.
func (l *lister) restOfLine(token int) (end int, alone bool) {
	end = l.Tokens[token].To
	if n := strings.IndexAny(l.Text[end:], "\r\n"); n >= 0 {
		end += n
	} else {
		end = len(l.Text)
	}
	return end, l.StartsLine(token+1) && !strings.Contains(l.Text[l.Tokens[token].To:end], "/*")
}

func at(offset int, text string) change { return change{source.Span{From: offset, To: offset}, text} }

// insert puts a text before or after a statement.
func (l *lister) insert(where place, s *syntax.Stmt, text string) part {
	span, p := l.Span(s.Range), part{steps: []step{{s, where, text}}}
	lineEnd, endsLine := l.restOfLine(s.To - 1)
	gap := " "
	if l.Scripted() && !strings.HasSuffix(text, ";") {
		gap = "; "
	}
	switch {
	case s.Chained || !s.In.Runs || where == before && (s.Kind == syntax.Label || l.habits.plumbing[s] && l.Is(s.From, "super this")):
		p.void = true
	case l.StartsLine(s.From) && where == before && !s.In.Bare:
		p.changes = []change{at(span.From, l.indented(text+l.newline, s.From))}
	case l.StartsLine(s.From) && where == after && !s.In.Bare && endsLine:
		p.changes = []change{at(lineEnd, l.indented(l.newline+text, s.From))}
	case strings.Contains(text, "\n"):
		p.void = true
	case where == before:
		p.changes = []change{at(span.From, text+gap)}
	case l.Scripted() && !l.Is(s.To-1, "; }"):
		p.changes = []change{at(span.To, "; "+text)}
	default:
		p.changes = []change{at(span.To, " "+text)}
	}
	if s.In.Bare && l.Language != source.Python {
		p.changes = append(append([]change{at(span.From, "{ ")}, p.changes...), at(span.To, " }"))
	}
	return p
}

func (l *lister) rewrite(s *syntax.Stmt, text string) part {
	return part{changes: []change{{l.Span(s.Range), l.indented(text, s.From)}}, steps: []step{{s, instead, text}}, void: s.Chained}
}

func (l *lister) remove(s *syntax.Stmt) part {
	p, span := l.rewrite(s, ""), l.Span(s.Range)
	lineEnd, endsLine := l.restOfLine(s.To - 1)
	switch {
	case s.In.Bare || l.Language == source.Python && len(s.In.Stmts) == 1:
		p.changes[0].with = l.spell("{}", "pass")
	case l.StartsLine(s.From) && endsLine && strings.TrimSpace(l.Text[span.To:lineEnd]) == "" && strings.HasSuffix(l.Text[:span.From], "\n"+l.Indent(s.From)):
		p.changes[0].Span = source.Span{From: span.From - len(l.Indent(s.From)), To: min(lineEnd+len(l.newline), len(l.Text))}
	}
	return p
}

// contents returns a block's statements, without its braces.
func contents(b *syntax.Block) syntax.Range {
	if len(b.Stmts) == 0 {
		return syntax.Range{}
	}
	return between(b.Stmts[0].From, b.Stmts[len(b.Stmts)-1].To)
}

func first(b *syntax.Block) *syntax.Stmt { return b.Stmts[0] }
func last(b *syntax.Block) *syntax.Stmt  { return b.Stmts[len(b.Stmts)-1] }
