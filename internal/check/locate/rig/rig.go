// Package rig builds and runs edited copies of a program, many to a compile. Such runs only sift edits, and prove nothing.
package rig

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/syntax"
	"example.com/gridsim/internal/solution/toolchain"
)

// Rig is for the edits of one text.
type Rig struct {
	Mode    toolchain.Mode
	program *solution.Program
	file    *syntax.File
	// board is nil if each edit needs a build of its own, or none at all.
	board *switchboard
}

// New returns that of a text of a program's file.
func New(program *solution.Program, file *syntax.File) *Rig {
	r := &Rig{Mode: toolchain.Quick, program: program, file: file}
	if file.Typed && (!file.Native || program.IsGNU()) {
		r.board = newSwitchboard(file)
	}
	return r
}

// Switches reports whether edits are compiled together.
func (r *Rig) Switches() bool { return r.board != nil }

// StopSwitching gives every later edit a build of its own.
func (r *Rig) StopSwitching() { r.board = nil }

// Size returns how many bytes an edit adds to a switched program, or 0 if it cannot be in one.
func (r *Rig) Size(e *edit.Edit) int {
	if r.board == nil {
		return 0
	}
	return r.board.size(e)
}

// Room returns the total Size that is worth one compile.
func (r *Rig) Room() int {
	const native, java = 70_000, 18_000 // javac stays warm, so a small batch costs little more for each edit, and fewer are built in vain
	if r.file.Native {
		return native
	}
	return java
}

// Copy is the program with one edit, ready to run.
type Copy struct {
	rig     *Rig
	edit    *edit.Edit
	program *solution.Program
	number  int
	// shared is the switched text that it is one of, if it is.
	shared *sharedText
}

// Build returns a copy for each edit, or nil for one that does not compile.
func (r *Rig) Build(ctx context.Context, edits []*edit.Edit) []*Copy {
	const mostCompiles = 12
	copies := make([]*Copy, len(edits))
	var together []*Copy
	for i, e := range edits {
		c := &Copy{rig: r, edit: e}
		copies[i] = c
		switch {
		case !r.file.Typed:
			c.program = r.program
		case r.board != nil && (len(e.Changes) == 0 || r.Size(e) > 0):
			together = append(together, c)
		default:
			c.program, _ = r.program.Variant(ctx, e.Apply(r.file.Text), r.Mode) // an edit that is refused has none
		}
	}
	// In the order of the file, so that the versions of one statement have neighbouring numbers.
	slices.SortStableFunc(together, func(a, b *Copy) int { return cmp.Compare(a.offset(), b.offset()) })
	r.buildTogether(ctx, together, new(mostCompiles))
	for i, c := range copies {
		if c.program == nil {
			copies[i] = nil
		}
	}
	return copies
}

func (c *Copy) offset() int {
	if len(c.edit.Changes) == 0 {
		return 0
	}
	return c.edit.Changes[0].From
}

// buildTogether drops the edits that the compiler's refusal names. If it names none, those of the statements that it names
// are tried after the others, or else each half is tried alone.
func (r *Rig) buildTogether(ctx context.Context, batch []*Copy, compilesLeft *int) {
	for len(batch) > 0 && *compilesLeft > 0 && ctx.Err() == nil {
		*compilesLeft--
		edits := make([]*edit.Edit, len(batch))
		for i, c := range batch {
			edits[i] = c.edit
		}
		text, where := r.board.write(edits)
		program, err := r.program.Variant(ctx, text, r.Mode)
		refusal, refused := errors.AsType[*solution.CompileError](err)
		if !refused {
			shared := &sharedText{text: text}
			for i, c := range batch {
				c.program, c.number, c.shared = program, i+1, shared
			}
			return
		}
		lines := crash.LinesIn(r.program.File.Path, refusal.Output)
		named, unnamed := partOf(batch, where.editsOn(lines))
		suspects, sound := partOf(batch, where.editsAround(lines))
		switch {
		case len(named) > 0:
			batch = unnamed
		case len(suspects) > 0 && len(sound) > 0:
			r.buildTogether(ctx, sound, compilesLeft)
			batch = suspects
		case len(batch) == 1:
			return
		default:
			r.buildTogether(ctx, batch[:len(batch)/2], compilesLeft)
			batch = batch[len(batch)/2:]
		}
	}
}

// partOf returns the copies at some indexes, and the others.
func partOf(batch []*Copy, indexes []int) (chosen, others []*Copy) {
	for i, c := range batch {
		if slices.Contains(indexes, i) {
			chosen = append(chosen, c)
		} else {
			others = append(others, c)
		}
	}
	return chosen, others
}

// Run gives a copy one input, under limits on its time and on the bytes that it prints.
func (c *Copy) Run(ctx context.Context, input string, limit time.Duration, mostOutput int) (process.Result, error) {
	run := c.request(input, limit)
	run.Output = int64(mostOutput)
	return c.program.RunEdited(ctx, run)
}

func (c *Copy) request(input string, limit time.Duration) solution.Edited {
	run := solution.Edited{Input: input, Limit: limit, Cold: !c.rig.program.Warm()}
	if c.rig.file.Typed {
		run.Settings = []string{numberSetting + "=" + strconv.Itoa(c.number)}
	} else {
		run.Script = c.edit.Apply(c.rig.file.Text)
	}
	return run
}
