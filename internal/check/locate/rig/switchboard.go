package rig

import (
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// switchboard writes many edits of a C, C++ or Java file into one program, since a compile
// for each would take minutes. The program makes the edit whose number it is given:
//
//	if (gridsim_edit == 17) { turn = 1; } else { turn = 0; }
//	while (gridsim_edit == 18 ? turn < 1000 : turn <= 1000)
//
// Each version stands on a line of its own, so a compiler's refusal names its edit.
type switchboard struct {
	*syntax.File
	slots []slot
}

func newSwitchboard(f *syntax.File) *switchboard { return &switchboard{f, slotsOf(f)} }

// version is what one edit puts at a slot, or before, after or instead of a statement.
type version struct {
	edit.Step
	// slot is an index, if there is no statement.
	slot   int
	number int
}

// versions returns those of an edit, or none if it needs a build of its own.
func (b *switchboard) versions(e *edit.Edit) (versions []version) {
	if e.InSteps() {
		for _, s := range e.Steps {
			versions = append(versions, version{Step: s})
		}
		return versions
	}
	for _, c := range e.Changes {
		v, ok := b.versionAround(c.Span, e, true)
		if !ok || v.Stmt != nil && len(v.Stmt.Bodies) > 0 { // it takes a whole compound statement
			v, ok = b.versionAround(source.Span{From: e.Changes[0].From, To: e.Changes[len(e.Changes)-1].To}, e, false)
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

// versionAround edits the smallest slot or statement that holds a span.
func (b *switchboard) versionAround(span source.Span, e *edit.Edit, orSlot bool) (v version, ok bool) {
	holds := func(r syntax.Range) bool { return b.Span(r).From <= span.From && span.To <= b.Span(r).To }
	token, _ := slices.BinarySearchFunc(b.Tokens, span.From, func(t source.Token, offset int) int { return t.To - 1 - offset })
	i, _ := slices.BinarySearchFunc(b.slots, token, func(s slot, token int) int { return s.To - 1 - token })
	if orSlot && i < len(b.slots) && holds(b.slots[i].Range) {
		return version{Step: edit.Step{Text: e.Within(b.Text, b.Span(b.slots[i].Range))}, slot: i}, true
	}
	for s := b.Owner[min(token, len(b.Tokens)-1)]; s != nil && s.In.Runs; s = s.In.Of {
		if s.Acts() && holds(s.Range) {
			return version{Step: edit.Step{Stmt: s, Where: edit.Instead, Text: e.Within(b.Text, b.Span(s.Range))}}, true
		}
	}
	return v, false
}

// size returns how many bytes an edit adds to the program, or 0 if it needs a build of its own.
func (b *switchboard) size(e *edit.Edit) (size int) {
	const choosing = 20
	for _, v := range b.versions(e) {
		size += choosing + len(v.Text)
	}
	return size
}

// write returns the program in which edits[i] has the number i+1.
func (b *switchboard) write(edits []*edit.Edit) (text string, where layout) {
	w := &writer{switchboard: b, atSlot: map[int][]version{}, atStmt: map[*syntax.Stmt][]version{}, line: 1, selector: "gridsim_edit"}
	w.editOn = map[int]int{}
	for i, e := range edits {
		for _, v := range b.versions(e) {
			v.number = i + 1
			if v.Stmt != nil {
				w.atStmt[v.Stmt] = append(w.atStmt[v.Stmt], v)
			} else {
				w.atSlot[v.slot] = append(w.atSlot[v.slot], v)
			}
		}
	}
	if b.Language == source.Java {
		w.selector = "GridsimEdit.NUMBER"
	}
	w.file()
	return w.text.String(), w.layout
}
