package locate

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"time"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
)

// supply keeps a stage's ready edits ahead of the sifting: the next batch compiles while this one runs.
func (s *search) supply(ctx context.Context, st *stage) {
	const slack, ahead = 0.7, 300
	if st.building == nil && len(st.waiting) > 0 && (len(st.ready) < ahead || st.waiting[0].rank < st.ready[0].rank) {
		st.buildingRank = st.waiting[0].rank
		batch := s.nextBatch(st)
		st.building = parallel.Start(&s.background, func() []*candidate { return s.build(ctx, st, batch) })
	}
	if st.building != nil && (len(st.building) > 0 || len(st.ready) == 0 || st.ready[0].rank > st.buildingRank+slack) {
		st.ready, st.building = append(st.ready, <-st.building...), nil
		byRank(st.ready)
	}
}

// nextBatch takes as many of the waiting edits as are worth one compile.
func (s *search) nextBatch(st *stage) (batch []*candidate) {
	room := 70_000
	switch {
	case st.file.Scripted():
		batch, st.waiting = st.waiting, nil
		return batch
	case st.unedited.program != nil && st.sizeOf(st.waiting[0]) == 0:
		batch, st.waiting = st.waiting[:1], st.waiting[1:]
		return batch
	case st.file.Language == source.Java:
		room = 36_000 // a method holds 64 KB
	}
	if st.unedited.program == nil { // most slips are among the first few hundred
		room /= 2
	}
	var left []*candidate
	for _, c := range st.waiting {
		if size := st.sizeOf(c); size > 0 && room > 0 {
			batch, room = append(batch, c), room-size
		} else {
			left = append(left, c)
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
		c.program = nil
		if st.board != nil && (c == st.unedited || st.sizeOf(c) > 0) {
			together = append(together, c)
		} else if len(c.Tokens) == 0 && c != st.unedited { // the probe needs the switched program's prelude
			continue
		} else if program, err := s.Program.Variant(ctx, c.text(), st.mode); err == nil {
			c.program = program
		}
	}
	// In the order of the file, so that the versions of one statement have neighbouring numbers.
	slices.SortStableFunc(together, func(a, b *candidate) int { return slices.Compare(a.Tokens, b.Tokens) })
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
		for _, m := range regexp.MustCompile(crash.NamePattern(s.Program.File.Path)+`:(\d+):`).FindAllStringSubmatch(refusal.Output, -1) {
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

// limitFor is a first, roomy limit. Once the unedited text has run, tighten takes its place.
func (s *search) limitFor(in judge.Input) time.Duration {
	limit := s.Runner.Glance()
	if run := s.Runner.Known(in); run != nil && run.Answered() {
		limit = max(limit, 5*run.Elapsed)
	}
	if s.setup.Runtime != judge.Native && !s.Program.Warm() {
		limit = max(limit, s.Runner.Patience())
	}
	return limit
}

// tighten allows an edit little more than the unedited text takes, since many edits never end.
func (s *search) tighten(runs []*runner.Run) {
	least := map[judge.Runtime]time.Duration{judge.Native: 6 * time.Millisecond, judge.Python: 10 * time.Millisecond}[s.setup.Runtime]
	var times []time.Duration
	for _, run := range runs {
		if run.Answered() {
			times = append(times, run.Elapsed)
		}
	}
	slices.Sort(times)
	for _, run := range runs {
		switch {
		case len(times) == 0 && run.BrokeLimit():
		case len(times) == 0:
			run.Limit = 3*run.Elapsed + 40*time.Millisecond
		case run.Answered():
			run.Limit = cmp.Or(least, 16*time.Millisecond) + 2*max(run.Elapsed, times[len(times)/2])
		default:
			run.Limit = cmp.Or(least, 16*time.Millisecond) + 2*times[len(times)/2]*time.Duration(len(judge.Cases(run.Input)))
		}
	}
}
