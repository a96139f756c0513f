package edit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Switchboard writes many edits of a C, C++ or Java file into one program, since a compile
// for each would take minutes. The program makes the edit whose Number it is given:
//
//	if (gridsim_edit == 17) { turn = 1; } else { turn = 0; }
//	while (gridsim_edit == 18 ? turn < 1000 : turn <= 1000)
//
// Each version stands on a line of its own, so a compiler's refusal names its edit.
type Switchboard struct {
	*syntax.File
	sites []site
}

// NewSwitchboard returns that of a file.
func NewSwitchboard(f *syntax.File) *Switchboard { return &Switchboard{f, sitesOf(f)} }

// version is what one edit puts at a site, or before, after or instead of a statement.
type version struct {
	step
	// site is an index, if there is no statement.
	site   int
	number int
}

// versions returns those of an edit, or none if it needs a build of its own.
func (b *Switchboard) versions(e *Edit) (versions []version) {
	for _, s := range e.steps {
		versions = append(versions, version{step: s})
	}
	if len(versions) > 0 {
		return versions
	}
	for _, c := range e.changes {
		v, ok := b.versionAround(c.Span, e, true)
		if !ok || v.stmt != nil && len(v.stmt.Bodies) > 0 { // it takes a whole compound statement
			v, ok = b.versionAround(source.Span{From: e.changes[0].From, To: e.changes[len(e.changes)-1].To}, e, false)
			if !ok {
				return nil
			}
			return []version{v}
		}
		if !slices.Contains(versions, v) {
			versions = append(versions, v)
		}
	}
	return versions
}

// versionAround edits the smallest site or statement that holds a span.
func (b *Switchboard) versionAround(span source.Span, e *Edit, orSite bool) (v version, ok bool) {
	holds := func(r syntax.Range) bool { return b.Span(r).From <= span.From && span.To <= b.Span(r).To }
	token, _ := slices.BinarySearchFunc(b.Tokens, span.From, func(t source.Token, offset int) int { return t.To - 1 - offset })
	i, _ := slices.BinarySearchFunc(b.sites, token, func(s site, token int) int { return s.To - 1 - token })
	if orSite && i < len(b.sites) && holds(b.sites[i].Range) {
		return version{step: step{text: apply(b.Text, b.Span(b.sites[i].Range), e.changes)}, site: i}, true
	}
	for s := b.Owner[min(token, len(b.Tokens)-1)]; s != nil && s.In.Runs; s = s.In.Of {
		if s.Acts() && holds(s.Range) {
			return version{step: step{s, instead, apply(b.Text, b.Span(s.Range), e.changes)}}, true
		}
	}
	return v, false
}

// Size returns how many bytes an edit adds to the program, or 0 if it needs a build of its own.
func (b *Switchboard) Size(e *Edit) (size int) {
	const choosing = 20
	for _, v := range b.versions(e) {
		size += choosing + len(v.text)
	}
	return size
}

// Write returns the program in which edits[i] has the number i+1, with the index of the edit on each line that has one.
func (b *Switchboard) Write(edits []*Edit) (text string, editOn map[int]int) {
	w := &writer{Switchboard: b, atSite: map[int][]version{}, atStmt: map[*syntax.Stmt][]version{}, line: 1, editOn: map[int]int{}, selector: "gridsim_edit"}
	for i, e := range edits {
		for _, v := range b.versions(e) {
			v.number = i + 1
			if v.stmt != nil {
				w.atStmt[v.stmt] = append(w.atStmt[v.stmt], v)
			} else {
				w.atSite[v.site] = append(w.atSite[v.site], v)
			}
		}
	}
	if b.Language == source.Java {
		w.selector = "GridsimEdit.NUMBER"
	}
	w.file()
	return w.text.String(), w.editOn
}

// writer copies the file from start to end, and adds the versions on its way.
type writer struct {
	*Switchboard
	atSite   map[int][]version
	atStmt   map[*syntax.Stmt][]version
	selector string

	text         strings.Builder
	copied, line int
	nextSite     int
	editOn       map[int]int
	// overwrites are the sites whose versions are written at the end of the file.
	overwrites []int
}

func (w *writer) write(text string) {
	w.text.WriteString(text)
	w.line += strings.Count(text, "\n")
}

// version writes a line of its own.
func (w *writer) version(v version, format string) {
	w.editOn[w.line+1] = v.number - 1
	w.write("\n" + fmt.Sprintf(format, fmt.Sprint(w.selector, " == ", v.number), w.oneLine(v.text)) + "\n")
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

func (w *writer) always() string {
	if w.Native() {
		return "1"
	}
	return "true"
}

// copyTo copies the file up to an offset, with the versions of the sites before it.
func (w *writer) copyTo(offset int) {
	for ; w.nextSite < len(w.sites) && w.Span(w.sites[w.nextSite].Range).To <= offset; w.nextSite++ {
		s, versions := w.sites[w.nextSite], w.atSite[w.nextSite]
		if span := w.Span(s.Range); len(versions) > 0 && span.From >= w.copied && s.table == nil {
			w.write(w.Text[w.copied:span.From])
			w.choose(s, versions)
			w.copied = span.To
		} else if len(versions) > 0 && s.table != nil {
			w.overwrites = append(w.overwrites, w.nextSite)
		}
	}
	w.write(w.Text[w.copied:max(offset, w.copied)])
	w.copied = max(offset, w.copied)
}

func (w *writer) choose(s site, versions []version) {
	opening, cast := "(", ""
	switch {
	case s.use == dropped && w.Language == source.Java:
		opening = "GridsimEdit.drop("
	case s.use == dropped:
		cast = "(void)"
	case s.use == tested && w.Native():
		cast = "!!"
	}
	w.write(opening)
	if w.Language == source.Java {
		w.write(fmt.Sprintf("!(%s) ? (%s) :", w.among(versions), w.Source(s.Range)))
	}
	for _, v := range versions {
		switch s.use {
		case macro:
			w.write(fmt.Sprintf("%s == %d ? (%s) : ", w.selector, v.number, v.text))
		case kept: // set beside the original, so that a wrong type is refused on its own line
			w.version(v, "%s ? ("+w.always()+" ? (%s) : ("+strings.ReplaceAll(w.oneLine(w.Source(s.Range)), "%", "%%")+")) :")
		default:
			w.version(v, "%s ? "+cast+"(%s) :")
		}
	}
	w.write(cast + "(" + w.Source(s.Range) + "))")
}

func (w *writer) file() {
	if w.Native() {
		// After the first header, which must come first to be taken precompiled.
		open := 0
		for _, s := range w.Top.Stmts {
			if w.At(s.From) != "#" {
				break
			}
			open += int(bit(w.Is(s.From+1, "if ifdef ifndef")) - bit(w.At(s.From+1) == "endif"))
			if open == 0 && w.At(s.From+1) == "include" {
				w.copyTo(w.Span(s.Range).To)
				break
			}
		}
		w.write(fmt.Sprintf(nativePrelude, mostRuns))
	}
	w.block(w.Top)
	w.copyTo(len(w.Text))
	if w.Language == source.Java {
		w.write(fmt.Sprintf(javaEpilogue, mostRuns))
	}
	for _, i := range w.overwrites {
		w.write(fmt.Sprintf("\n__attribute__((constructor(102))) static void gridsim_table_%d(void) {", i))
		name := w.sites[i].table.Name
		for _, v := range w.atSite[i] {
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
		case b.Of.Kind == syntax.Function && w.returnsValue(b.Of): // javac cannot tell that every version returns
			opening, closing = "if (true) {", "} throw new Error();"
		}
	}
	w.copyTo(w.Span(first(b).Range).From)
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

func (w *writer) statement(s *syntax.Stmt) {
	w.copyTo(w.Span(s.Range).From)
	w.versionsOf(s, before)
	replaced := w.versionsOf(s, instead)
	if replaced {
		w.write("else {")
	} else if w.Language == source.Java && s.Acts() && slices.ContainsFunc(w.atStmt[s], func(v version) bool { return v.where == after }) {
		replaced = true // or javac may find what follows unreachable
		w.write("if (true) {")
	}
	if s.Kind == syntax.Declaration {
		w.loosen(s)
	}
	for _, body := range s.Bodies {
		w.block(body)
	}
	w.copyTo(w.Span(s.Range).To)
	if replaced {
		w.write("}")
	}
	w.versionsOf(s, after)
}

// versionsOf writes those for one place as a single if, and reports whether there are any.
func (w *writer) versionsOf(s *syntax.Stmt, where place) bool {
	versions := slices.DeleteFunc(slices.Clone(w.atStmt[s]), func(v version) bool { return v.where != where })
	if len(versions) == 0 {
		return false
	}
	test := w.among(versions)
	if where == instead {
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
			for i := v.Type.From; i < v.Type.To; i++ {
				if w.At(i) == "const" && w.Tokens[i].From >= w.copied && !mustBeConstant(w.File, v) {
					w.copyTo(w.Tokens[i].From)
					w.copied = w.Tokens[i].To
				}
			}
		case w.Language == source.Java && s.In.Runs && v.Init.Empty() && w.Is(v.At+1, ", ;") && !w.Has(v.Type, "final"):
			w.copyTo(w.Tokens[v.At].To)
			switch kind := w.Source(v.Type); {
			case kind == "boolean":
				w.write(" = false")
			case syntax.Among(kind, "int long short byte char double float"):
				w.write(" = 0")
			default:
				w.write(" = null")
			}
		}
	}
}
