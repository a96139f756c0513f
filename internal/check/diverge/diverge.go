// Package diverge finds the first step at which a program's own variables go wrong. It records them, pairs
// them with the truth's by their histories, and looks for the first right state that one never reaches.
package diverge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/trace"
)

// Case is a program, with the inputs to watch it on.
type Case struct {
	Program *solution.Program
	// Text is its file's, or one that behaves as the runs do.
	Text   string
	Runner *runner.Runner
	// Run is the one to explain. The Runner's others show which variables belong together.
	Run *runner.Run
}

// HasTruth reports whether there are right states to set the program's against.
func (c Case) HasTruth() bool {
	_, isFactual := c.Run.Input.(judge.Factual)
	_, isReferenced := c.Runner.Problem.(referenced)
	drawn, isDrawn := c.Run.Input.(judge.Drawable)
	return !c.Run.Passed() && (isFactual || isReferenced || isDrawn && !drawn.Replay().Trail)
}

// Findings is what a recording has shown.
type Findings struct {
	// Difference and Gauge are nil unless a variable could be paired, and goes wrong.
	Difference *report.Difference
	Gauge      *Gauge
	// AllRight, if set, says that the states are right, though the answer is not.
	AllRight lang.Text
	Walk     *report.Walk
}

// referenced is a problem whose answers come from programs.
type referenced interface{ BuiltReferences() []*solution.Program }

// ErrUnfaithful is for a recorded run that does not do what the plain one did.
var ErrUnfaithful = errors.New("the recorded run differs from the plain one")

// Find records a program, and sets its variables against the truth. It claims nothing of a run that passes.
func Find(ctx context.Context, c Case) (Findings, error) {
	var background parallel.Group
	defer background.Wait()
	runs := []*runner.Run{c.Run}
	if c.HasTruth() {
		runs = append(runs, supportFor(c.Run, c.Runner.Runs)...)
	}
	truths := parallel.Start(&background, func() []truth { return truthsOf(ctx, c.Runner, runs) })
	own, err := recordAll(ctx, c, runs)
	if err != nil {
		return Findings{}, err
	}
	var found Findings
	marks := walkMarks{variable: -1}
	for _, t := range <-truths {
		compared := compare(own, t, runs)
		if compared == nil {
			continue
		}
		pairings := compared.pairings(ctx)
		if d := compared.first(pairings); d != nil && ctx.Err() == nil {
			found = Findings{Difference: compared.tell(d, t.game)}
			found.Gauge = &Gauge{compared.own.Variables[d.own.variable].Name, compared.inputs, compared, d.pairing, t.game}
			marks = compared.marksOf(d)
			break
		}
		found.AllRight = cmp.Or(found.AllRight, compared.allRight(pairings, c.Run))
	}
	found.Walk = walkOf(own[0], c.Program.File.Lines(), marks)
	return found, ctx.Err()
}

// supportFor chooses quick runs, both passing and failing, that are not so small that nothing happens in them.
func supportFor(explained *runner.Run, all []*runner.Run) (support []*runner.Run) {
	const mostPassing, mostFailing, mostBytes = 6, 4, 700
	for _, passes := range []bool{true, false} {
		runs := slices.DeleteFunc(slices.Clone(all), func(run *runner.Run) bool {
			return run.Passed() != passes || run.Text == explained.Text || run.BrokeLimit() || len(run.Text) > mostBytes || len(judge.Cases(run.Input)) > 1
		})
		slices.SortStableFunc(runs, func(a, b *runner.Run) int { return len(a.Text) - len(b.Text) })
		most := map[bool]int{true: mostPassing, false: mostFailing}[passes]
		if !passes {
			most = mostPassing + mostFailing - len(support)
		}
		support = append(support, withDifferentAnswers(runs, most)...)
	}
	return support
}

// withDifferentAnswers takes one of each answer first, spread over the sizes.
func withDifferentAnswers(runs []*runner.Run, most int) []*runner.Run {
	var first, repeated []*runner.Run
	seen := map[string]bool{}
	for _, run := range slices.Backward(runs) {
		if seen[run.Input.Answer()] {
			repeated = append(repeated, run)
		} else {
			first = append(first, run)
		}
		seen[run.Input.Answer()] = true
	}
	first = spread(first, most)
	return append(first, spread(repeated, most-len(first))...)
}

func spread(runs []*runner.Run, most int) (chosen []*runner.Run) {
	if len(runs) <= most {
		return runs
	}
	for i := range most {
		chosen = append(chosen, runs[(2*i+1)*len(runs)/(2*most)])
	}
	return chosen
}

// recordAll gives nil for a run that comes out otherwise than it did unrecorded.
func recordAll(ctx context.Context, c Case, runs []*runner.Run) ([]*record.Recording, error) {
	recorder, err := record.Build(ctx, c.Program, c.Text)
	if err != nil {
		return nil, err
	}
	setup := c.Runner.Sifting()
	recordings := recordEach(ctx, setup.Jobs, len(runs), func(i int) (*record.Recording, time.Duration) {
		limit := c.Runner.Patience() + runs[i].Elapsed
		if runs[i].BrokeLimit() {
			limit = 0 // the time for recording is enough
		}
		recording, result, err := recorder.Record(ctx, runs[i].Text, limit)
		if err != nil || len(recording.Steps) == 0 || !setup.Judge(ctx, runs[i].Input, result, nil).SameAs(runs[i]) {
			recording = nil
		}
		return recording, result.CPU
	})
	if recordings[0] == nil {
		return nil, cmp.Or(ctx.Err(), ErrUnfaithful)
	}
	return recordings, nil
}

// recordEach leaves out the later runs of a program that is slow to record. It counts processor time, which a busy machine does not change.
func recordEach(ctx context.Context, jobs, n int, one func(i int) (*record.Recording, time.Duration)) []*record.Recording {
	const enough = 4 * time.Second
	recordings, spent := make([]*record.Recording, n), new(atomic.Int64)
	parallel.Each(ctx, jobs, n, func(i int) {
		if time.Duration(spent.Load()) < enough {
			recording, took := one(i)
			recordings[i] = recording
			spent.Add(int64(took))
		}
	})
	return recordings
}

// truth is the right states on each input, or nil where they are not known.
type truth struct {
	recordings []*record.Recording
	// game is the first input's, if the problem has rules of its own.
	game *trace.Trace
	// moments are the first input's, if its rules give the facts themselves.
	moments []judge.Moment
}

func truthsOf(ctx context.Context, r *runner.Runner, runs []*runner.Run) (truths []truth) {
	if runs[0].Passed() {
		return nil
	}
	if _, ok := runs[0].Input.(judge.Factual); ok {
		return []truth{statedFacts(runs)}
	}
	if drawn, ok := runs[0].Input.(judge.Drawable); ok && !drawn.Replay().Trail {
		t := truth{game: drawn.Replay()}
		for _, run := range runs {
			t.recordings = append(t.recordings, factsOf(run.Input.(judge.Drawable).Replay()))
		}
		return []truth{t}
	}
	problem, ok := r.Problem.(referenced)
	if !ok {
		return nil
	}
	for _, reference := range problem.BuiltReferences() {
		recorder, err := record.Build(ctx, reference, reference.File.Text)
		if err != nil {
			continue
		}
		truths = append(truths, truth{recordings: recordEach(ctx, r.Jobs, len(runs), func(i int) (*record.Recording, time.Duration) {
			recording, result, err := recorder.Record(ctx, runs[i].Input.Text(), time.Second)
			if err != nil || !r.Setup.Sifting().Judge(ctx, runs[i].Input, result, nil).Passed() {
				recording = nil
			}
			return recording, result.CPU
		})})
	}
	return truths
}

// compare keeps the inputs that both sides have, and returns nil if the first is not among them.
func compare(own []*record.Recording, t truth, runs []*runner.Run) *comparison {
	if t.recordings[0] == nil {
		return nil
	}
	c := &comparison{byRules: t.game != nil, moments: t.moments}
	var ours, theirs []*record.Recording
	for i, run := range runs {
		if own[i] != nil && t.recordings[i] != nil {
			ours, theirs = append(ours, own[i]), append(theirs, t.recordings[i])
			c.inputs = append(c.inputs, run.Input)
			c.passes = append(c.passes, run.Passed())
		}
	}
	viewsOfTruth := func(p part, layouts []view) []view { return variations(p, layouts, false) }
	if c.byRules {
		viewsOfTruth, c.boardSize = viewsOfFacts, int16(t.game.Size())
	}
	c.own = newSide(ours, func(_ part, layouts []view) []view { return layouts })
	c.true = newSide(theirs, viewsOfTruth)
	c.true.keepsAll = t.moments != nil
	return c
}

// endsThere reports whether the last state that is met is the learner's last too. Else it may be a half-done one that is right by chance.
func (p *pairing) endsThere() bool {
	rest := p.own.timelines[0][p.courses[0].last().own:]
	return rest[0].hash != 0 && !slices.ContainsFunc(rest, func(m moment) bool { return m.hash != 0 && m.hash != rest[0].hash })
}

// allRight speaks if a board or a list has been followed to the end of the truth, and none is lost on the way.
func (c *comparison) allRight(pairings []*pairing, run *runner.Run) (none lang.Text) {
	var names []string
	for _, p := range pairings {
		course, timeline := p.courses[0], p.true.timelines[0]
		if course.missed > 0 && p.trust > sameInput {
			return none
		}
		if p.trust > sameInput && course.news > 0 && course.last().true == len(timeline)-1 && (c.byRules || p.endsThere()) {
			names = append(names, lang.Harmless(c.own.Variables[p.own.variable].Name))
		}
	}
	if len(names) == 0 || run.Verdict != report.WrongAnswer || c.true.runs[0].Cut {
		return none
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	return lang.F("On this input your %s goes through every right state, to the last. So look at how the program ends, and at how it works out and prints its answer.",
		"이 입력에서 %s 값은 마지막까지 모두 올바릅니다. 종료 조건과, 답을 계산하고 출력하는 부분을 살펴보세요.", strings.Join(names[:min(len(names), 3)], ", "))
}
