// Package diverge finds the first step at which a program's own variables go wrong. It records them, pairs
// them with the truth's by their histories, and looks for the first right state that one never reaches.
package diverge

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
)

// Case is a program, with the inputs to watch it on.
type Case struct {
	Program *solution.Program
	// Text is its file's, or one that behaves as the runs do.
	Text   string
	Runner *runner.Runner
	// Run is the one to explain. The Runner's others show which variables belong together.
	Run *runner.Run
	// Namesake is the built-in game that has a folder's name or number, or nil.
	Namesake judge.Problem
	// KeepsInput forbids showing a difference on another failing input.
	KeepsInput bool
	// IsOnlyWalked says that the run fails for a reason that is known, and is no state's.
	IsOnlyWalked bool
	// IsDoubted takes every answer for a wrong one.
	IsDoubted bool
}

// HasTruth reports whether there are right states to set the program's against.
func (c Case) HasTruth() bool {
	_, isDrawn := c.Run.Input.(judge.Drawable)
	_, isReferenced := c.Runner.Problem.(referenced)
	return (!c.Run.Passed() || c.IsDoubted) && !c.IsOnlyWalked && (isDrawn || isReferenced)
}

// Findings is what a recording has shown.
type Findings struct {
	// Difference and Gauge are nil unless a variable could be paired, and goes wrong. A Gauge needs less proof.
	Difference *report.Difference
	Gauge      *Gauge
	// AllRight, if set, says that the states are right, though the answer is not.
	AllRight lang.Text
	// Try, if set, names the one that decides the answer of a search in which no Difference is found.
	Try  lang.Text
	Walk *report.Walk
	// ReadsInput says that a variable is seen to hold the input, and that the run gets past reading it.
	ReadsInput bool

	marks walkMarks
	lead  *lead
	// judged holds the learner's variables that a game's own facts have been set against.
	judged []int
	// isWeak says that the difference is not in the main state, or is only something left undone, on no other input.
	isWeak    bool
	mayBeLate bool
	// isOfASearch says that the right state is one of a reference's working copy.
	isOfASearch bool
	// round is the truth's in which the difference arises, or 0. lostAtOnce holds the runs that go wrong in their first.
	round      int
	lostAtOnce []*runner.Run
}

// ErrUnfaithful is for a recorded run that does not do what the plain one did.
var ErrUnfaithful = errors.New("the recorded run differs from the plain one")

// ErrNoSteps is for a run that ends before any statement has been recorded.
var ErrNoSteps = errors.New("the run has no steps")

// Find records a program, and sets its variables against the truth. It claims nothing of a run that passes.
func Find(ctx context.Context, c Case) (Findings, error) {
	var background parallel.Group
	defer background.Wait()
	runs, truths := []*runner.Run{c.Run}, func() []truth { return nil }
	if c.HasTruth() {
		runs = append(runs, supportFor(c.Run, c.Runner.Runs)...)
		truths = func() []truth { return truthsOf(ctx, c, runs) }
	}
	known := parallel.Start(&background, truths)
	recorder, err := record.Build(ctx, c.Program, c.Text)
	if err != nil {
		return Findings{}, err
	}
	own := recordAll(ctx, c, recorder, runs)
	if own[0] == nil {
		return Findings{}, whyUnrecorded(ctx, recorder, c.Run)
	}
	right, judged := <-known, runs
	if c.IsDoubted {
		runs = allFailing(judged)
	}
	sides := &shelf{file: c.Program.File}
	found := sides.search(ctx, own, right, runs)
	if _, ok := c.Run.Input.(judge.Shooting); ok && c.HasTruth() {
		found = searchShots(ctx, c, recorder, own, runs)
	}
	if found.Difference == nil && found.AllRight.IsZero() && found.lead != nil {
		gauge := found.Gauge // an edit is never recorded for as long as one variable can be
		found = searchNarrowly(ctx, c, judged, runs, right, found.lead)
		found.Gauge = gauge
	}
	if !c.KeepsInput && len(right) > 0 {
		whole := func(i int) *record.Recording { return recordAll(ctx, c, recorder, judged[i:i+1])[0] }
		found = otherInputs{sides, own, right, runs, whole}.improve(ctx, found)
	}
	if found.Difference == nil {
		found.marks = walkMarks{recording: own[0], variable: -1}
	}
	if found.Difference == nil && found.AllRight.IsZero() && c.HasTruth() {
		if try := decidingTry(own, right, judged); try != nil {
			found.Try, found.marks.opening = try.Message, try.Step
		}
	}
	found.Walk = walkOf(c.Program.File.Lines(), found.marks)
	found.Walk.Try = found.Try
	return found, ctx.Err()
}

func whyUnrecorded(ctx context.Context, recorder *record.Recorder, run *runner.Run) error {
	recording, _, err := recorder.Glimpse(ctx, run.Text, 0)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil && len(recording.Steps) == 0 && !recording.Cut:
		return ErrNoSteps
	default:
		return ErrUnfaithful
	}
}

func allFailing(runs []*runner.Run) (failing []*runner.Run) {
	for _, run := range runs {
		doubted := *run
		if run.Passed() {
			doubted.Verdict = report.WrongAnswer
		}
		failing = append(failing, &doubted)
	}
	return failing
}

// search takes a game's difference, or else the earliest that a reference shows.
func (s *shelf) search(ctx context.Context, own []*record.Recording, truths []truth, runs []*runner.Run) (none Findings) {
	for i, t := range truths {
		compared := s.compare(own, t, runs)
		if compared == nil {
			continue
		}
		compared.judged, compared.hasNamesake = none.judged, truths[0].moments != nil
		found := compared.findings(ctx)
		if found.Difference != nil && truths[0].moments == nil {
			return earlierOf(found, s.search(ctx, own, truths[i+1:], runs))
		}
		if found.Difference != nil || t.moments != nil && !found.AllRight.IsZero() { // a game's own word is the last
			return found
		}
		none.judged = append(none.judged, found.judged...)
		none.Gauge = cmp.Or(none.Gauge, found.Gauge)
		none.ReadsInput = none.ReadsInput || found.ReadsInput
		none.AllRight, none.lead = cmp.Or(none.AllRight, found.AllRight), cmp.Or(none.lead, found.lead)
	}
	return none
}

// earlierOf chooses between two references, which keep different states. Two searches do not even come to theirs in the same order.
func earlierOf(found, other Findings) Findings {
	if other.isFirm() && !other.isOfASearch && other.marks.opening < found.marks.opening {
		return other
	}
	return found
}

func (c *comparison) findings(ctx context.Context) Findings {
	if cover := c.firstFalseCover(); cover != nil {
		return c.findingsOfFalseCover(cover)
	}
	pairings := c.pairings(ctx)
	found := c.findingsBy(ctx, pairings)
	found.ReadsInput = !c.own.endsWhileReading(0) && slices.ContainsFunc(pairings, func(p *pairing) bool { return p.own.axes > 0 && p.holdsInput() })
	if found.Gauge == nil {
		found.Gauge = c.spareGauge(pairings)
	}
	return found
}

func (c *comparison) findingsBy(ctx context.Context, pairings []*pairing) Findings {
	d, frozen, total := c.first(pairings), c.firstFrozen(pairings), c.firstWrongTotal(pairings)
	alone := cmp.Or(frozen, total)
	switch {
	case ctx.Err() != nil:
		return Findings{}
	case d == nil && alone != nil:
		return Findings{Difference: c.tell(alone), marks: c.marksOf(alone)}
	case d == nil:
		if counted := c.roundCountedInVain(pairings); counted != nil {
			return c.findingsOfSurplus(counted)
		}
		if try := c.firstWrongTry(pairings); try != nil {
			return c.findingsOfWrongTry(try)
		}
		return Findings{AllRight: c.allRight(pairings), lead: c.leadOf(pairings), judged: c.judgedBy(pairings)}
	}
	first := c.precursorOf(d, pairings)
	if total != nil && total.trueStep() < first.gameStep() {
		first = total
	}
	if frozen != nil && frozen.usedAt <= first.at() {
		first = frozen
	}
	found := Findings{Difference: c.tell(first), marks: c.marksOf(first), mayBeLate: c.mayBeLate(d) || c.isLedElsewhere(first, pairings)}
	found.isOfASearch = first.true.isCopy
	found.round, found.lostAtOnce = c.roundOfDifference(first), c.lostAtOnce(d)
	found.isWeak = !c.isMainState(d.pairing) || d.blamed < 0 && !c.endsBadly && c.isLostOnlyHere(d.pairing)
	if total != nil && first.pairing == total.pairing { // the board is right until then
		found.isWeak, found.mayBeLate = false, false
	}
	if d.own.axes > 0 && d.isMiss {
		found.Gauge = c.gaugeOf(d.pairing)
		found.Gauge.IsShown = true
	}
	return found
}

func (c *comparison) judgedBy(pairings []*pairing) (variables []int) {
	for _, p := range pairings {
		if c.isGame() && p.trust > sameInput && p.own.axes > 0 {
			variables = append(variables, p.own.variable)
		}
	}
	return variables
}

// compare keeps the inputs that both sides have, and returns nil if the first is not among them.
func (s *shelf) compare(own []*record.Recording, t truth, runs []*runner.Run) *comparison {
	if own[0] == nil || t.recordings[0] == nil {
		return nil
	}
	c := &comparison{byRules: t.game != nil, truth: t, endsBadly: !runs[0].Answered(), crashes: runs[0].Verdict == report.RuntimeError}
	if c.crashes {
		c.crashLine = crashLineOf(runs[0], s.file)
	}
	var ours, theirs []*record.Recording
	for i, run := range runs {
		if own[i] != nil && t.recordings[i] != nil {
			ours, theirs = append(ours, own[i]), append(theirs, t.recordings[i])
			c.runs = append(c.runs, run)
			c.inputs = append(c.inputs, run.Input)
			c.passes = append(c.passes, run.Passed())
			c.answers = append(c.answers, run.Answer)
			if t.stated != nil {
				c.factual = append(c.factual, t.stated[i])
			}
		}
	}
	c.own = s.sideOf(ours, func() *side { return newSide(ours, withoutMarks) })
	viewsOfTruth := func(p part, layouts []view, runs []histories) []view {
		views := slices.Concat(variations(p, layouts, t.moments != nil && isOfFourCodes(p, runs)), inCodesOf(c.own, p, layouts, runs), withOneCodeOf(c.own, p, layouts, runs), fillings(p, layouts))
		if t.moments != nil && isListOfCells(p, runs) {
			return slices.DeleteFunc(views, view.lowers)
		}
		return views
	}
	if c.byRules {
		viewsOfTruth, c.boardSize = viewsOfFacts, int16(t.game.Size())
	}
	c.true = s.sideOf(theirs, func() *side {
		made := newSide(theirs, viewsOfTruth)
		made.keepsAll = t.moments != nil
		if !c.byRules {
			made.addDice(c.own)
			made.layOutCube(c.own)
		}
		if !c.isGame() {
			made.addStillRings()
		}
		return made
	})
	c.round, _ = c.own.roundOf(len(ours[0].Steps) / 2)
	if s.lead != nil {
		c.round, c.own.levels, c.isNarrow = s.lead.Loop, s.lead.levels, true
	}
	return c
}
