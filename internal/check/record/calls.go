package record

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

const (
	// Each helper stops at so many steps, at 6 MB and after 2 s.
	mostSteps = 60_000
	// MostOfAList is how many entries it shows of a plain list.
	MostOfAList = 128
	// MostItems is how many it shows of any other.
	MostItems = 32
	// fileName is where the program writes it, in the folder that it runs in.
	fileName = "gridsim.recording"
	// Beside a file with this name a helper has an eighth of each limit, and ends the program there.
	glimpseSign = "gridsim.glimpse"
	// pythonGlobals makes those that the helper is run with.
	pythonGlobals = "gridsim_at = {}"
)

// The helpers that go into the copy.
var (
	//go:embed helpers/recorder.py
	pythonHelper string
	//go:embed helpers/recorder.js
	nodeHelper string
	//go:embed helpers/GridsimRecorder.java
	javaHelper string
	//go:embed helpers/recorder.h
	nativeHelper string
)

// instrument returns the edit that adds the calls, less those of some lines.
func (p *planner) instrument(refused map[int]bool) edit.Edit {
	var edits []edit.Edit
	// A call after a statement comes first, since it goes inside the braces that other calls may close at the same place.
	for _, where := range []edit.Place{edit.After, edit.Before} {
		for point, h := range p.hooks {
			if h.where != where || refused[p.lineOf(h.stmt.From)] || refused[p.lineOf(h.stmt.To-1)] && where == edit.After {
				continue
			}
			if call := p.Insert(h.where, h.stmt, p.call(point, h.watches)); !call.Void {
				edits = append(edits, call)
			}
		}
	}
	return edit.Join(slices.Concat([]edit.Edit{p.helper()}, p.firstValues(), edits, p.allocations())...)
}

func (p *planner) call(point int, watches []int) string {
	var call strings.Builder
	opening, each, closing := "gridsim_at(%d", ", %d%.0s", ")"
	switch p.Language {
	case source.JavaScript:
		each, closing = ", %d, () => %s", ");"
	case source.Java:
		opening, each, closing = "GridsimRecorder.at(%d", ", %d, %s", ");"
	case source.C, source.CPP:
		opening, each, closing = "{ if (gridsim_at(%d)) {", " gridsim_open(); %[2]s gridsim_close(%[1]d);", " gridsim_end(); } }"
	default:
	}
	fmt.Fprintf(&call, opening, point)
	for _, number := range watches {
		fmt.Fprintf(&call, each, number, p.showing(p.watched[number]))
	}
	return call.String() + closing
}

// showing returns what a call is given for a variable.
func (p *planner) showing(v *syntax.Var) string {
	switch {
	case p.Language == source.CPP && p.isLocalArray(v) && !p.Has(v.Spelled, "array"): // no template takes one whose size is a variable
		return p.showingInC(v.Name, v.Type, 0)
	case p.Language == source.CPP && p.isGlobal(v): // left, for one, is also a name of std
		return "gridsim_show(::" + v.Name + ", 0);"
	case p.Language == source.CPP:
		return "gridsim_show(" + v.Name + ", 0);"
	case p.Language == source.C && p.isPointer(v) && (!p.allocates || p.Has(v.Spelled, "void")):
		return ""
	case p.Language == source.C:
		return p.showingInC(v.Name, v.Type, 0)
	default:
		return v.Name
	}
}

func (p *planner) isPointer(v *syntax.Var) bool {
	return p.Is(v.At-1, "*") || v.Dims > 0 && p.Owner[v.At].Kind == syntax.Function
}

func (p *planner) isGlobal(v *syntax.Var) bool {
	home := p.Owner[v.At]
	return home.Kind == syntax.Declaration && home.In == p.Top
}

func (p *planner) isLocalArray(v *syntax.Var) bool {
	home := p.Owner[v.At]
	return p.Native && home.Kind == syntax.Declaration && home.In.Runs && p.At(v.At+1) == "[" && !p.Is(v.At-1, "* &")
}

// showingInC spells out what a template does in C++.
func (p *planner) showingInC(value string, t syntax.Type, depth int) (code string) {
	const deepest = 4
	switch {
	case depth > deepest:
		return ""
	case t.Kind == syntax.Array:
		counter := fmt.Sprint("gridsim_i", depth)
		return fmt.Sprintf("GRIDSIM_EACH(%s, %s, %d, %s)", value, counter, depth, p.showingInC(value+"["+counter+"]", t.Element(), depth+1))
	case p.Language == source.CPP:
		return fmt.Sprintf("gridsim_show(%s, %d);", value, depth)
	case t.Kind != syntax.Record:
		return "GRIDSIM_NUMBER(" + value + ");"
	}
	for _, fields := range p.structs(t.Name) {
		for _, field := range fields {
			if !p.Is(field.At-1, "*") {
				code += fmt.Sprintf(`gridsim_word("%s:"); %s gridsim_word(","); `, field.Name, p.showingInC(value+"."+field.Name, field.Type, depth+1))
			}
		}
	}
	return `gridsim_word("{"); ` + code + `gridsim_shut('}');`
}

// structs returns the fields of each that has a name, or of all, the smallest first.
func (p *planner) structs(name string) (all [][]*syntax.Var) {
	for _, s := range p.Stmts {
		if s.Kind != syntax.Class || len(s.Bodies) == 0 {
			continue
		}
		body := s.Bodies[0]
		isNamed := p.Has(syntax.Range{From: s.From, To: body.From}, name) || p.Has(syntax.Range{From: body.To, To: s.To}, name)
		fields := slices.DeleteFunc(slices.Clone(p.Vars), func(v *syntax.Var) bool {
			return !p.IsField(v) || p.Owner[v.At].In != body || p.Has(v.Spelled, "static") || p.At(v.At+1) == "("
		})
		if len(fields) > 0 && (name == "" || isNamed) {
			all = append(all, fields)
		}
	}
	slices.SortStableFunc(all, func(a, b []*syntax.Var) int { return len(a) - len(b) })
	return all
}

// structTemplates shows any type that has the fields of one of the file's own, so none needs to be named.
func (p *planner) structTemplates() (code string) {
	const firstRank, mostStructs = 10, 20
	structs := p.structs("")
	for i, fields := range structs[:min(len(structs), mostStructs)] {
		var has []string
		var shows string
		for _, field := range fields {
			has = append(has, "void(v."+field.Name+")")
			shows += fmt.Sprintf(`gridsim_word("%s:"); gridsim_show(v.%[1]s, depth + 1); gridsim_word(","); `, field.Name)
		}
		code += fmt.Sprintf("template <class T> auto gridsim_as(const T &v, int depth, gridsim_rank<%d>) -> decltype(%s) { gridsim_word(\"{\"); %sgridsim_shut('}'); }\n",
			firstRank+i, strings.Join(has, ", "), shows)
	}
	return code
}

// firstValues gives Java's locals a value, or javac would not let a call name them. It clears a C array, whose unused cells would be noise.
func (p *planner) firstValues() (edits []edit.Edit) {
	for _, v := range p.watched {
		if value, after := p.MissingFirstValue(v); value != "" {
			edits = append(edits, edit.Of(edit.At(p.Tokens[after].To, " = "+value)))
		}
		element := v.Type
		for range v.Dims {
			element = element.Element()
		}
		if home := p.Owner[v.At]; p.isLocalArray(v) && v.Init.Empty() && element.Kind <= syntax.Boolean && !home.In.Bare && !p.Has(v.Spelled, "static") {
			edits = append(edits, edit.Of(edit.At(p.Span(home.Range).To, fmt.Sprintf(" __builtin_memset(%s, 0, sizeof %[1]s);", v.Name))))
		}
	}
	return edits
}

func (p *planner) helper() edit.Edit {
	var names []string
	for _, v := range p.Variables {
		names = append(names, v.Name)
	}
	switch p.Language {
	case source.Python:
		return edit.Of(edit.At(0, fmt.Sprintf(pythonGlobals+"; exec(%q, gridsim_at); gridsim_at = gridsim_at['at']\n", strings.Replace(pythonHelper, "GRIDSIM_NAMES", strings.Join(names, " "), 1))))
	case source.JavaScript:
		return edit.Of(edit.At(len(p.Text), "\n;"+nodeHelper))
	case source.Java:
		return edit.Of(edit.At(len(p.Text), "\n"+javaHelper))
	default:
		switches := fmt.Sprintf("\n#define GRIDSIM_VARIABLES %d\n", len(p.watched)+1)
		if strings.Contains(p.Text, "tuple") {
			switches += "#define GRIDSIM_TUPLES\n"
		}
		if p.Language == source.CPP {
			return edit.Of(edit.At(p.AfterFirstHeader(), switches+nativeHelper+p.blocks()+p.structTemplates()))
		}
		return edit.Of(edit.At(p.AfterFirstHeader(), switches+nativeHelper+p.blocks()))
	}
}
