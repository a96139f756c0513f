package rig

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// writer copies the file from start to end, and adds the versions on its way.
type writer struct {
	*switchboard
	atSlot   map[int][]version
	atStmt   map[*syntax.Stmt][]version
	selector string

	text         strings.Builder
	copied, line int
	nextSlot     int
	layout
	// overwrites are the slots whose versions are written at the end of the file.
	overwrites []int
}

func (w *writer) write(text string) {
	w.text.WriteString(text)
	w.line += strings.Count(text, "\n")
}

// version writes a line of its own.
func (w *writer) version(v version, format string) {
	w.editOn[w.line+1] = v.number - 1
	w.write("\n" + fmt.Sprintf(format, fmt.Sprint(w.selector, " == ", v.number), w.oneLine(v.Text)) + "\n")
}

func (w *writer) oneLine(text string) string {
	var words []string
	for _, t := range source.Lex(w.Language, text) {
		if t.Kind != source.Comment {
			words = append(words, t.Text)
		}
	}
	return strings.Join(words, " ")
}

// copyTo copies the file up to an offset, with the versions of the slots before it.
func (w *writer) copyTo(offset int) {
	for ; w.nextSlot < len(w.slots) && w.Span(w.slots[w.nextSlot].Range).To <= offset; w.nextSlot++ {
		s, versions := w.slots[w.nextSlot], w.atSlot[w.nextSlot]
		if span := w.Span(s.Range); len(versions) > 0 && span.From >= w.copied && s.table == nil {
			w.write(w.Text[w.copied:span.From])
			w.choose(s, versions)
			w.copied = span.To
		} else if len(versions) > 0 && s.table != nil {
			w.overwrites = append(w.overwrites, w.nextSlot)
		}
	}
	w.write(w.Text[w.copied:max(offset, w.copied)])
	w.copied = max(offset, w.copied)
}

func (w *writer) choose(s slot, versions []version) {
	opening, cast := "(", ""
	switch {
	case s.use == dropped && w.Language == source.Java:
		opening = "GridsimEdit.drop("
	case s.use == dropped:
		cast = "(void)"
	case s.use == tested && w.Native:
		cast = "!!"
	}
	w.write(opening)
	if w.Language == source.Java {
		w.write(fmt.Sprintf("!(%s) ? (%s) :", w.among(versions), w.Source(s.Range)))
	}
	for _, v := range versions {
		switch s.use {
		case macro:
			w.write(fmt.Sprintf("%s == %d ? (%s) : ", w.selector, v.number, v.Text))
		case kept: // set beside the original, so that a wrong type is refused on its own line
			w.version(v, "%s ? "+s.through+"("+w.True+" ? (%s) : ("+strings.ReplaceAll(w.oneLine(w.Source(s.Range)), "%", "%%")+")) :")
		default:
			w.version(v, "%s ? "+cast+"(%s) :")
		}
	}
	w.write(cast + "(" + w.Source(s.Range) + "))")
}

func (w *writer) file() {
	if w.Native {
		w.copyTo(w.AfterFirstHeader())
		w.write(fmt.Sprintf(nativePrelude, mostRuns))
	}
	w.block(w.Top)
	w.copyTo(len(w.Text))
	if w.Language == source.Java {
		w.write(fmt.Sprintf(javaEpilogue, mostRuns))
	}
	for _, i := range w.overwrites {
		w.write(fmt.Sprintf("\n__attribute__((constructor(102))) static void gridsim_table_%d(void) {", i))
		name := w.slots[i].table.Name
		for _, v := range w.atSlot[i] {
			w.version(v, "if (%s) { __typeof__("+name+") gridsim_table = %s; __builtin_memcpy(&"+name+", &gridsim_table, sizeof gridsim_table); }")
		}
		w.write("}\n")
	}
}

func (w *writer) block(b *syntax.Block) {
	if len(b.Stmts) == 0 {
		return
	}
	opening, closing := "", ""
	if b.Bare {
		opening, closing = "{", "}"
	}
	if w.Language == source.Java && b.Of != nil {
		switch {
		case b.Of.Kind == syntax.Loop:
			opening += "GridsimEdit.tick();"
		case b.Of.Kind == syntax.Function && w.returnsValue(b.Of), w.isLambdaOfAValue(b): // javac cannot tell that every version returns
			opening, closing = "if (true) {", "} throw new Error();"
		}
	}
	w.copyTo(w.Span(b.First().Range).From)
	w.write(opening)
	for _, s := range b.Stmts {
		w.statement(s)
	}
	w.write(closing)
}

func (w *writer) returnsValue(function *syntax.Stmt) bool {
	kind := function.Head.From - 3
	return kind >= function.From && !w.Is(kind, "void public private protected")
}

func (w *writer) isLambdaOfAValue(b *syntax.Block) bool {
	last := b.Last().From
	return w.At(b.First().From-2) == "->" && w.At(last) == "return" && w.At(last+1) != ";" && b.Of.Holds(b.First().From-2)
}

func (w *writer) statement(s *syntax.Stmt) {
	w.copyTo(w.Span(s.Range).From)
	w.versionsOf(s, edit.Before)
	replaced := w.versionsOf(s, edit.Instead)
	if replaced {
		w.write("else {")
	} else if w.Language == source.Java && s.Acts() && slices.ContainsFunc(w.atStmt[s], func(v version) bool { return v.Where == edit.After }) {
		replaced = true // or javac may find what follows unreachable
		w.write("if (true) {")
	}
	if s.Kind == syntax.Declaration {
		w.loosen(s)
	}
	firstLine := w.line
	for _, body := range s.Bodies {
		w.block(body)
	}
	w.copyTo(w.Span(s.Range).To)
	w.statements = append(w.statements, lineSpan{firstLine, w.line})
	if replaced {
		w.write("}")
	}
	w.versionsOf(s, edit.After)
}

// versionsOf writes those for one place as a single if, and reports whether there are any.
func (w *writer) versionsOf(s *syntax.Stmt, where edit.Place) bool {
	versions := slices.DeleteFunc(slices.Clone(w.atStmt[s]), func(v version) bool { return v.Where != where })
	if len(versions) == 0 {
		return false
	}
	test := w.among(versions)
	if where == edit.Instead {
		var each []string
		for _, v := range versions {
			each = append(each, fmt.Sprint(w.selector, " == ", v.number))
		}
		test += " && (" + strings.Join(each, " || ") + ")"
	}
	w.write("if (" + test + ") {")
	for _, v := range versions {
		w.version(v, "if (%s) { %s }")
	}
	w.write("}")
	return true
}

// among is a quick test that rules out all of some versions. Java interprets a huge method, and would be slow to try each.
func (w *writer) among(versions []version) string {
	return fmt.Sprintf("%s >= %d && %[1]s <= %[3]d", w.selector, versions[0].number, versions[len(versions)-1].number)
}

// loosen lets a C table be overwritten, and gives Java's locals a value, since a version may skip their assignment.
func (w *writer) loosen(s *syntax.Stmt) {
	for _, v := range w.Vars {
		switch {
		case w.Owner[v.At] != s:
		case w.Language == source.C && s.In == w.Top:
			for i := v.Spelled.From; i < v.Spelled.To; i++ {
				if w.At(i) == "const" && w.Tokens[i].From >= w.copied && !mustBeConstant(w.File, v) {
					w.copyTo(w.Tokens[i].From)
					w.copied = w.Tokens[i].To
				}
			}
		default:
			if value, after := w.MissingFirstValue(v); value != "" {
				w.copyTo(w.Tokens[after].To)
				w.write(" = " + value)
			}
		}
	}
}
