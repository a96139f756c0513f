package edit

import (
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Editor makes edits of one file. A statement's text is written as if it stood at the margin.
type Editor struct {
	*syntax.File
	// Newline is the file's own.
	Newline string
}

// For returns the editor of a file.
func For(f *syntax.File) Editor {
	if strings.Contains(f.Text, "\r\n") {
		return Editor{f, "\r\n"}
	}
	return Editor{f, "\n"}
}

// Put replaces some tokens.
func (e Editor) Put(r syntax.Range, with string) Edit {
	if r.Empty() {
		return Edit{Void: true}
	}
	return Of(Change{e.Span(r), with})
}

// Exchange swaps two runs of tokens.
func (e Editor) Exchange(a, b syntax.Range) Edit {
	return Join(e.Put(a, e.Source(b)), e.Put(b, e.Source(a)))
}

// TextOf returns some tokens at the margin, with any edits that lie in them.
func (e Editor) TextOf(r syntax.Range, edits ...Edit) string {
	if r.Empty() {
		return ""
	}
	return strings.ReplaceAll(Join(edits...).Within(e.Text, e.Span(r)), "\n"+e.Indent(r.From), "\n")
}

func (e Editor) indented(text string, like int) string {
	return strings.ReplaceAll(text, "\n", "\n"+e.Indent(like))
}

// restOfLine returns where a token's line ends, and whether no other token stands before that.
func (e Editor) restOfLine(token int) (end int, alone bool) {
	end = e.Tokens[token].To
	if n := strings.IndexAny(e.Text[end:], "\r\n"); n >= 0 {
		end += n
	} else {
		end = len(e.Text)
	}
	return end, e.StartsLine(token+1) && !strings.Contains(e.Text[e.Tokens[token].To:end], "/*")
}

// Insert puts a text before or after a statement.
func (e Editor) Insert(where Place, s *syntax.Stmt, text string) Edit {
	span := e.Span(s.Range)
	lineEnd, endsLine := e.restOfLine(s.To - 1)
	gap := " "
	if !e.Typed && !strings.HasSuffix(text, ";") {
		gap = "; "
	}
	mustComeFirst := s.Kind == syntax.Label || e.Is(s.From, "super this") && e.At(s.From+1) == "("
	ownLine := e.StartsLine(s.From) && !s.In.Bare
	var change Change
	switch {
	case s.Chained || !s.In.Runs || where == Before && mustComeFirst:
		return Edit{Void: true}
	case ownLine && where == Before:
		change = At(span.From, e.indented(text+e.Newline, s.From))
	case ownLine && endsLine:
		change = At(lineEnd, e.indented(e.Newline+text, s.From))
	case strings.Contains(text, "\n"):
		return Edit{Void: true}
	case where == Before:
		change = At(span.From, text+gap)
	case !e.Typed && !e.Is(s.To-1, ";") && (len(s.Bodies) == 0 || !e.Is(s.To-1, "}")): // the brace of a set or a map ends no statement
		change = At(span.To, "; "+text)
	default:
		change = At(span.To, " "+text)
	}
	changes := []Change{change}
	if s.In.Bare && !e.Indented {
		changes = []Change{At(span.From, "{ "), change, At(span.To, " }")}
	}
	return Edit{Changes: changes, Steps: []Step{{s, where, text}}}
}

// Rewrite replaces a statement.
func (e Editor) Rewrite(s *syntax.Stmt, text string) Edit {
	change := Change{e.Span(s.Range), e.indented(text, s.From)}
	return Edit{Changes: []Change{change}, Steps: []Step{{s, Instead, text}}, Void: s.Chained}
}

// Remove takes statements away, with the lines that they have to themselves. None may hold another.
func (e Editor) Remove(stmts ...*syntax.Stmt) Edit {
	var edits []Edit
	removed := map[*syntax.Block]int{}
	for _, s := range stmts {
		removed[s.In]++
		emptiesBlock := s.In.Bare || e.Indented && removed[s.In] == len(s.In.Stmts)
		edits = append(edits, e.remove(s, emptiesBlock))
	}
	return Join(edits...)
}

func (e Editor) remove(s *syntax.Stmt, leavesNothing bool) Edit {
	removal, span := e.Rewrite(s, ""), e.Span(s.Range)
	lineEnd, endsLine := e.restOfLine(s.To - 1)
	opensLine := span.From == 0 || strings.HasSuffix(e.Text[:span.From], "\n"+e.Indent(s.From))
	switch {
	case leavesNothing, e.Indented && (!opensLine || !endsLine):
		removal.Changes[0].With = e.Nothing
	case opensLine && endsLine && e.StartsLine(s.From):
		removal.Changes[0].Span = source.Span{From: span.From - len(e.Indent(s.From)), To: min(lineEnd+len(e.Newline), len(e.Text))}
	}
	return removal
}

// Chain puts "else" between an if and the statement after it, which takes the given text.
func (e Editor) Chain(s, next *syntax.Stmt, text string) Edit {
	chained := e.Rewrite(next, text)
	chained.Steps = []Step{{s, Instead, e.Source(s.Range) + "\n" + text}, {next, Instead, ""}}
	return chained
}
