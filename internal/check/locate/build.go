package locate

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
)

// supply keeps a stage's ready edits ahead of the sifting: the next batch compiles while this one runs.
func (s *search) supply(ctx context.Context, st *stage) {
	const slack = 0.7
	for range 2 {
		if st.building == nil && len(st.waiting) > 0 {
			st.buildingRank, st.building = st.waiting[0].rank, make(chan []*candidate, 1)
			batch, done := s.nextBatch(st), st.building
			s.background.Go(func() { done <- s.build(ctx, st, batch) })
		}
		if st.building == nil || len(st.building) == 0 && len(st.ready) > 0 && st.ready[0].rank < st.buildingRank+slack {
			return
		}
		st.ready, st.building = append(st.ready, <-st.building...), nil
		if byRank(st.ready); len(st.ready) > 0 && st.file.Language != source.CPP {
			return // the others compile too fast to gain by it, and would only slow the sifting
		}
	}
}

// nextBatch takes as many of the waiting edits as are worth one compile.
func (s *search) nextBatch(st *stage) (batch []*candidate) {
	room, ownBuilds := 70_000, 1
	switch {
	case st.file.Scripted():
		batch, st.waiting = st.waiting, nil
		return batch
	case st.file.Language == source.Java:
		room, ownBuilds = 36_000, 4 // a method holds 64 KB
	}
	var left []*candidate
	for _, c := range st.waiting {
		switch size := st.sizeOf(c); {
		case room <= 0, size == 0 && (ownBuilds == 0 || st.unedited.program == nil && st.board != nil):
			left = append(left, c)
		case size == 0:
			batch, ownBuilds = append(batch, c), ownBuilds-1
		default:
			batch, room = append(batch, c), room-size
		}
	}
	st.waiting = left
	return batch
}

// sizeOf is 0 for an edit that needs a build of its own.
func (st *stage) sizeOf(c *candidate) int {
	if st.board == nil {
		return 0
	}
	return st.board.Size(c.Edit)
}

// build returns those of some edits that compile, in order, ready to run.
func (s *search) build(ctx context.Context, st *stage, batch []*candidate) []*candidate {
	if st.file.Scripted() {
		return batch
	}
	var together []*candidate
	for _, c := range batch {
		if c.program = nil; st.board != nil && (c == st.unedited || st.sizeOf(c) > 0) {
			together = append(together, c)
		} else if len(c.Tokens) == 0 && c != st.unedited { // the probe needs the switched program's prelude
			continue
		} else if program, err := s.Program.Variant(ctx, c.text(), st.mode); err == nil {
			c.program = program
		}
	}
	const mostCompiles = 12
	compiles := mostCompiles
	s.buildTogether(ctx, st, together, &compiles)
	return slices.DeleteFunc(slices.Clone(batch), func(c *candidate) bool { return c.program == nil })
}

// buildTogether drops the edits that the compiler's refusal names. If it names none, each half is tried alone.
func (s *search) buildTogether(ctx context.Context, st *stage, batch []*candidate, compiles *int) {
	for ; len(batch) > 0 && *compiles > 0 && ctx.Err() == nil; *compiles-- {
		edits := make([]*edit.Edit, len(batch))
		for i, c := range batch {
			edits[i] = c.Edit
		}
		text, editOn := st.board.Write(edits)
		program, err := s.Program.Variant(ctx, text, st.mode)
		refusal, refused := errors.AsType[*solution.CompileError](err)
		if !refused {
			for i := 0; i < len(batch) && err == nil; i++ {
				batch[i].program, batch[i].number = program, i+1
			}
			return
		}
		named := map[*candidate]bool{}
		for _, m := range regexp.MustCompile(regexp.QuoteMeta(filepath.Base(s.Program.File.Path))+`:(\d+):`).FindAllStringSubmatch(refusal.Output, -1) {
			line, _ := strconv.Atoi(m[1]) // the compiler wrote it
			if i, ok := editOn[line]; ok {
				named[batch[i]] = true
			}
		}
		switch {
		case len(named) > 0:
			batch = slices.DeleteFunc(slices.Clone(batch), func(c *candidate) bool { return named[c] })
		case len(batch) == 1:
			return
		default:
			*compiles--
			s.buildTogether(ctx, st, batch[:len(batch)/2], compiles)
			batch = batch[len(batch)/2:]
		}
	}
}

// try runs an edit on an input.
func (s *search) try(ctx context.Context, c *candidate, in judge.Input, limit time.Duration) *runner.Run {
	const leastOutput = 256 << 10
	e := solution.Edited{Input: s.setup.TextOf(in), Limit: limit, Output: int64(leastOutput + 4*len(in.Answer())), Cold: !s.Program.Warm()}
	if s.Failure.DebugLine != nil {
		e.Output *= 32
	}
	program := c.program
	if c.stage.file.Scripted() {
		program, e.Script = s.Program, c.text()
	} else {
		e.Switches = strconv.Itoa(c.number)
	}
	result, err := program.RunEdited(ctx, e)
	run := s.setup.Judge(ctx, in, result, err)
	run.Limit = limit
	return run
}

// limitFor allows an edit several times what the unedited program takes.
func (s *search) limitFor(in judge.Input) time.Duration {
	least := 40 * time.Millisecond
	if s.setup.Runtime != judge.Native && !s.Program.Warm() {
		least = 400 * time.Millisecond
	}
	if run := s.Runner.Known(in); run != nil && run.Answered() && !runner.Bulky(run.Text) {
		return least + 3*min(run.Elapsed, s.Runner.Slowest())
	} else if run != nil && run.Answered() {
		return least + 5*run.Elapsed
	}
	return least + min(s.Runner.Slowest(), least)
}
