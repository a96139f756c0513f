package locate

import (
	"context"
	"slices"
	"strconv"

	"example.com/gridsim/internal/check/diverge"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// grade is how an edit does on the sample.
type grade struct {
	// mends is of so many failing inputs, and breaks of so many passing ones.
	mends, failing, breaks, passing int
	// outcome is the same for edits that mend the same inputs.
	outcome string
	// gain is how many more right states it reaches, if it was graded on those. reach is on the counterexample.
	gain  int
	reach diverge.Reach
}

// sifted is what came of an edit's first run.
type sifted struct {
	timedOut, passed bool
	// stoppedAnswering says that it crashes or hangs where the unedited text does not.
	stoppedAnswering bool
	// forced is how a Force does on the failures alone.
	forced grade
}

// sift tries the next few ready edits.
func (s *search) sift(ctx context.Context, st *stage) {
	const handful = 32
	group := st.ready[:min(len(st.ready), handful)]
	st.ready = st.ready[len(group):]
	results := make([]sifted, len(group))
	s.inParallel(ctx, len(group), func(i int) { results[i] = s.siftOne(ctx, group[i]) })
	if ctx.Err() != nil {
		return
	}
	for i, c := range group {
		s.file(ctx, c, results[i])
	}
	byRank(st.ready)
	byRank(st.passing)
	s.setup.Progress(lang.F("looking for the line (%d edits tried)", "틀린 줄 찾는 중(수정 %d가지 시도)", s.tried), 0, 0)
}

func (s *search) siftOne(ctx context.Context, c *candidate) (result sifted) {
	if c.watched {
		c.grade = s.gradeOfSlope(ctx, c)
		return result
	}
	sieve := c.stage.failures[0]
	run := s.try(ctx, c, sieve.Input, c.allowance(sieve))
	if !run.Passed() {
		return sifted{timedOut: run.Verdict == report.TimeLimit && !c.patient, stoppedAnswering: sieve.Answered() && !run.Answered()}
	}
	result.passed = true
	if c.Forces != nil {
		result.forced = s.gradeOfForce(ctx, c)
	}
	if !c.OnlyProbes() {
		c.grade = s.gradeOf(ctx, c)
	}
	return result
}

// file puts a sifted edit where it belongs.
func (s *search) file(ctx context.Context, c *candidate, result sifted) {
	st := c.stage
	if !c.patient && !c.watched {
		s.tried++
	}
	if g := result.forced; g.mends > 0 {
		st.lookForGuard(ctx, *c.Forces, blindGuard+weakForce*(1-float64(g.mends)/float64(g.failing)))
		s.forced = append(s.forced, &candidate{Proposal: c.Proposal, stage: st, rank: c.rank, grade: g})
	}
	if result.passed || c.gain > 0 {
		st.favourWider(c)
	}
	if c.gain > 0 {
		s.favourRivals(c)
	}
	switch {
	case result.timedOut: // a right program may take longer than the wrong one did
		c.patient = true
		c.rank += map[bool]float64{false: secondChance, true: secondChanceOfHang}[st.failures[0].BrokeLimit()]
		st.ready = append(slices.Clip(st.ready), c)
	case c.mends == 0 && s.isWorthWatching(c):
		c.watched = true
		c.rank += s.costOfWatching(c, result)
		st.ready = append(slices.Clip(st.ready), c)
	case c.mends == 0:
	case c.mends == c.failing && c.breaks == 0 && !c.watched:
		st.passing = append(st.passing, c)
	default:
		s.addPartial(c)
	}
}

func (s *search) addPartial(c *candidate) {
	s.partials = append(s.partials, c)
	for _, st := range s.stages {
		st.favourKnown(c)
	}
}

// passes runs an edit on the input of an unedited run. hung says that it no longer ends.
func (s *search) passes(ctx context.Context, c *candidate, unedited *runner.Run) (passed, hung bool) {
	const roomier = 4
	run := s.try(ctx, c, unedited.Input, relaxed(c.allowance(unedited), roomier))
	return run.Passed(), run.BrokeLimit() && !unedited.BrokeLimit()
}

// gradeOfForce does not ask what it breaks, since its guard will let those inputs by.
func (s *search) gradeOfForce(ctx context.Context, c *candidate) grade {
	const most = 8
	failures := c.stage.failures[:min(len(c.stage.failures), most)]
	g := grade{mends: 1, failing: len(failures)}
	for _, failure := range failures[1:] {
		passed, hung := s.passes(ctx, c, failure)
		if hung {
			break
		}
		if passed {
			g.mends++
		}
	}
	return g
}

// gradeOf runs an edit that mends the first failure on the rest of the sample, for as long as it shows promise.
func (s *search) gradeOf(ctx context.Context, c *candidate) (none grade) {
	st := c.stage
	g := grade{mends: 1, failing: len(st.failures), passing: len(st.passes)}
	// Of hundreds of guards, many mend a few inputs by chance. Only a crash may need one in each of several places.
	mustMendAll := st.depth == mostEdits-1 || c.IsGuard() && st.failures[0].Verdict != report.RuntimeError
	misses := 0
	for i := range max(len(st.failures)-1, len(st.passes)) {
		if i < len(st.passes) {
			passed, hung := s.passes(ctx, c, st.passes[i])
			if !passed {
				g.breaks++
			}
			if hung || g.breaks > 1 || g.breaks > 0 && (st.depth > 0 || c.IsGuard()) { // one that passed by luck may fail once the first of two slips is mended
				return none
			}
		}
		if i+1 >= len(st.failures) {
			continue
		}
		passed, hung := s.passes(ctx, c, st.failures[i+1])
		if passed {
			g.mends++
			g.outcome += " " + strconv.Itoa(i)
			continue
		}
		misses++
		if mustMendAll || misses > 3*g.mends+1 || hung && misses > g.mends {
			return none
		}
	}
	if g.mends <= 2*g.breaks {
		return none
	}
	return g
}
