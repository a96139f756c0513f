package stray

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/syntax"
)

// printers finds the statements of a file that do nothing but print.
type printers struct {
	edit.Editor
	// shows marks the functions that only print, such as one that draws the board.
	shows map[string]bool
}

func printersOf(f *syntax.File) printers {
	p := printers{edit.For(f), map[string]bool{}}
	for _, s := range f.Stmts {
		if s.Kind == syntax.Function && f.NameOf(s) != "main" && f.Has(s.Range, f.Printers) && p.onlyShows(s, s.Bodies[0]) {
			p.shows[f.NameOf(s)] = true
		}
	}
	return p
}

// onlyShows allows a function its own loops and variables.
func (p printers) onlyShows(function *syntax.Stmt, b *syntax.Block) bool {
	return !slices.ContainsFunc(b.Stmts, func(s *syntax.Stmt) bool {
		if s.Kind != syntax.Simple {
			return slices.ContainsFunc(s.Bodies, func(body *syntax.Block) bool { return !p.onlyShows(function, body) })
		}
		v := p.VarAt(s.From)
		isOwn := v != nil && function.Holds(v.At) && !function.Head.Holds(v.At)
		return !p.prints(s) && !isOwn && !(p.Jumps(s) && p.Value(s).Empty()) || p.reads(s)
	})
}

func (p printers) reads(s *syntax.Stmt) bool {
	return p.Has(s.Range, "input readline readLine cin scanf")
}

func (p printers) prints(s *syntax.Stmt) bool {
	if s.Kind != syntax.Simple || len(s.Bodies) > 0 || p.Jumps(s) {
		return false
	}
	e := p.ExprAt(p.Value(s))
	switch {
	case e == nil:
		return false
	case e.Kind == syntax.Call:
		name := p.At(e.Parts[0].To - 1)
		return p.shows[name] || syntax.Among(name, p.Printers) && p.Function(name) == nil && !p.Has(e.Parts[0].Range, "err stderr") ||
			p.Has(e.Parts[0].Range, "out") && syntax.Among(name, p.Printers)
	default:
		return p.Has(e.Range, "cout") && p.Has(e.Range, "<<") || p.Indented && p.At(e.From) == "[" && p.At(e.From+1) == "print"
	}
}

// all returns the prints, less those inside a function that only shows something: its calls stand for them.
func (p printers) all() (prints []*syntax.Stmt) {
	for _, s := range p.Stmts {
		function := s.Enclosing(syntax.Function)
		if p.prints(s) && (function == nil || !p.shows[p.NameOf(function)]) {
			prints = append(prints, s)
		}
	}
	return prints
}

// keptCall returns the statement that must stay in the place of one such as print(solve()), or "".
// A function that prints is called for more than its result.
func (p printers) keptCall(s *syntax.Stmt) string {
	if p.Has(s.Range, "for lambda if ? -> =>") { // the call may not stand by itself
		return ""
	}
	for _, e := range p.Exprs {
		isInner := e.Kind == syntax.Call && s.Holds(e.From) && e.Range != p.Value(s)
		if isInner && p.leadsToPrint(p.At(e.Parts[0].To-1), map[string]bool{}) {
			return p.Source(e.Range) + p.End
		}
	}
	return ""
}

// leadsToPrint reports whether a function of the file's own prints, or calls one that does.
func (p printers) leadsToPrint(name string, seen map[string]bool) bool {
	function := p.Function(name)
	if function == nil || seen[name] || p.shows[name] {
		return false
	}
	seen[name] = true
	printsItself := slices.ContainsFunc(p.Stmts, func(s *syntax.Stmt) bool { return function.Holds(s.From) && p.prints(s) })
	return printsItself || slices.ContainsFunc(p.Exprs, func(e *syntax.Expr) bool {
		return e.Kind == syntax.Call && function.Holds(e.From) && p.leadsToPrint(p.At(e.Parts[0].To-1), seen)
	})
}

// silence puts nothing that prints in the place of each print, and keeps every line's number.
func (p printers) silence(prints []*syntax.Stmt) edit.Edit {
	var edits []edit.Edit
	for _, s := range prints {
		left := cmp.Or(p.keptCall(s), p.Nothing)
		lostLines := strings.Count(p.Source(s.Range), "\n") - strings.Count(left, "\n")
		edits = append(edits, p.Rewrite(s, left+strings.Repeat(p.Newline, lostLines)))
	}
	return edit.Join(edits...)
}

// removal takes prints out as a person would.
func (p printers) removal(prints []*syntax.Stmt) edit.Edit {
	var edits []edit.Edit
	var whole []*syntax.Stmt
	for _, s := range prints {
		if call := p.keptCall(s); call != "" {
			edits = append(edits, p.Rewrite(s, call))
		} else {
			whole = append(whole, s)
		}
	}
	return edit.Join(append(edits, p.Remove(p.withTheirLoops(whole)...))...)
}

// withTheirLoops returns what a person would take out: the prints, and each loop or test that holds nothing else.
func (p printers) withTheirLoops(prints []*syntax.Stmt) (outermost []*syntax.Stmt) {
	var needless func(s *syntax.Stmt) bool
	needless = func(s *syntax.Stmt) bool {
		if s.Kind != syntax.If && s.Kind != syntax.Loop || p.At(s.From) == "while" || len(s.Bodies) == 0 {
			return slices.Contains(prints, s)
		}
		for _, b := range s.Bodies {
			if len(b.Stmts) == 0 || slices.ContainsFunc(b.Stmts, func(inner *syntax.Stmt) bool { return !needless(inner) }) {
				return false
			}
		}
		return !p.actsInHeader(s)
	}
	for _, s := range p.Stmts {
		covered := len(outermost) > 0 && outermost[len(outermost)-1].Holds(s.From)
		if !covered && !s.Chained && needless(s) {
			outermost = append(outermost, s)
		}
	}
	return outermost
}

// actsInHeader reports whether a condition calls a function of the file's own, which may change anything.
func (p printers) actsInHeader(s *syntax.Stmt) bool {
	for i := s.Head.From; i < s.Head.To; i++ {
		if p.At(i+1) == "(" && p.Function(p.At(i)) != nil || p.Is(i, "++ -- pop poll popleft") {
			return true
		}
	}
	return false
}
