package diverge

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/trace"
)

// supportFor chooses runs that are not so small that nothing happens in them. Passing and failing ones take turns, in case not all are recorded.
// Half of them fail if most of all the runs do, and else few.
func supportFor(explained *runner.Run, all []*runner.Run) (support []*runner.Run) {
	const most, mostBytes = 14, 700
	var passing, failing []*runner.Run
	for _, run := range all {
		switch {
		case run.Text == explained.Text || len(run.Text) > mostBytes || len(judge.Cases(run.Input)) > 1:
		case run.Passed():
			passing = append(passing, run)
		default:
			failing = append(failing, run)
		}
	}
	mostFailing := 4
	if len(failing) > len(passing) {
		mostFailing = most / 2
	}
	passing = withDifferentAnswers(passing, most-min(len(failing), mostFailing))
	failing = withDifferentAnswers(failing, most-len(passing))
	for i := range most {
		for _, runs := range [][]*runner.Run{passing, failing} {
			if i < len(runs) {
				support = append(support, runs[i])
			}
		}
	}
	return support
}

// withDifferentAnswers takes one of each answer first, spread over the sizes.
func withDifferentAnswers(runs []*runner.Run, most int) []*runner.Run {
	slices.SortStableFunc(runs, func(a, b *runner.Run) int { return len(a.Text) - len(b.Text) })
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

func spread[T any](all []T, most int) (chosen []T) {
	if len(all) <= most {
		return all
	}
	for i := range most {
		chosen = append(chosen, all[(2*i+1)*len(all)/(2*most)])
	}
	return chosen
}

// recordAll gives nil for a run that comes out otherwise than it did unrecorded.
func recordAll(ctx context.Context, c Case, recorder *record.Recorder, runs []*runner.Run) []*record.Recording {
	setup := c.Runner.Sifting()
	asked := func(run *runner.Run) (string, time.Duration) {
		if run.BrokeLimit() {
			return run.Text, 0 // the time for recording is enough
		}
		return run.Text, c.Runner.Patience() + run.Elapsed
	}
	return recordEach(ctx, recorder, setup.Jobs, runs, asked, func(run *runner.Run, result process.Result) bool {
		return setup.Judge(ctx, run.Input, result, nil).SameAs(run)
	})
}

// recordEach records the first run whole, and a glimpse of the others. asked gives a run's text and time limit.
// It leaves out the later runs of a program that is slow to record, by processor time, which a busy machine does not change.
func recordEach(ctx context.Context, recorder *record.Recorder, jobs int, runs []*runner.Run,
	asked func(*runner.Run) (string, time.Duration), isFaithful func(*runner.Run, process.Result) bool,
) []*record.Recording {
	const enough = 4 * time.Second
	recordings, spent := make([]*record.Recording, len(runs)), new(atomic.Int64)
	parallel.Each(ctx, jobs, len(runs), func(i int) {
		if time.Duration(spent.Load()) >= enough {
			return
		}
		take := recorder.Glimpse
		if i == 0 {
			take = recorder.Record
		}
		text, limit := asked(runs[i])
		recording, result, err := take(ctx, text, limit)
		hasNoEnd := i > 0 && recording.Cut
		if err == nil && len(recording.Steps) > 0 && (hasNoEnd || isFaithful(runs[i], result)) {
			recordings[i] = recording
		}
		if i > 0 {
			spent.Add(int64(result.CPU))
		}
	})
	return recordings
}

// truth is the right states on each input, or nil where they are not known.
type truth struct {
	recordings []*record.Recording
	// game is the first input's, if the problem has rules of its own.
	game       *trace.Trace
	ridersMove bool
	// moments are the first input's, if its rules give the facts themselves.
	moments []judge.Moment
	stated  []judge.Factual
	// rounds holds that of each moment of their recordings.
	rounds map[*record.Recording][]int
}

// referenced is a problem whose answers come from programs.
type referenced interface{ BuiltReferences() []*solution.Program }

func truthsOf(ctx context.Context, c Case, runs []*runner.Run) []truth {
	r := c.Runner
	problem, ok := r.Problem.(referenced)
	if !ok {
		return truthsByRules(runs)
	}
	truths := truthsOfNamesake(ctx, c.Namesake, runs)
	asked := func(run *runner.Run) (string, time.Duration) { return run.Input.Text(), time.Second }
	isRight := func(run *runner.Run, result process.Result) bool {
		return r.Setup.Sifting().Judge(ctx, run.Input, result, nil).Passed()
	}
	for _, reference := range problem.BuiltReferences() {
		recorder, err := record.Build(ctx, reference, reference.File.Text)
		if err != nil {
			continue
		}
		truths = append(truths, truth{recordings: recordEach(ctx, recorder, r.Jobs, runs, asked, isRight)})
	}
	return truths
}

// truthsOfNamesake takes a built-in game's facts for a folder's, if the two agree on every input that the game can read.
func truthsOfNamesake(ctx context.Context, game judge.Problem, runs []*runner.Run) []truth {
	if game == nil {
		return nil
	}
	inputs := make([]judge.Factual, len(runs))
	for i, run := range runs {
		in, err := game.Load(ctx, run.Input.Text())
		if err != nil {
			continue
		}
		if !judge.HaveSameAnswer(in, run.Input) {
			return nil
		}
		inputs[i], _ = in.(judge.Factual)
	}
	if inputs[0] == nil {
		return nil
	}
	return []truth{statedFacts(inputs)}
}

func truthsByRules(runs []*runner.Run) []truth {
	const firstMoves = 400
	switch runs[0].Input.(type) {
	case judge.Factual:
		var inputs []judge.Factual
		for _, run := range runs {
			inputs = append(inputs, run.Input.(judge.Factual))
		}
		return []truth{statedFacts(inputs)}
	case judge.Shooting:
		return nil
	}
	var t truth
	for _, run := range runs {
		game := replayThatCounts(run.Input)
		t.game = cmp.Or(t.game, game)
		t.recordings = append(t.recordings, factsOf(game, firstMoves))
		t.ridersMove = t.ridersMove || ridersMove(game)
	}
	return []truth{t}
}

// replayThatCounts leaves out the rounds that come after a game's limit.
func replayThatCounts(in judge.Input) *trace.Trace {
	game := *in.(judge.Drawable).Replay()
	if limited, ok := in.(judge.Limited); ok {
		isLate := func(s trace.Step) bool { return s.Count > limited.LastRound() }
		if late := slices.IndexFunc(game.Steps, isLate); late >= 0 {
			game.Steps, game.RepeatsFrom = game.Steps[:late], 0
			game.Ending = lang.F("%s %d is the last that counts.", "규칙상 %[2]d%[1]s까지만 진행합니다.", game.Counter, limited.LastRound())
		}
	}
	return &game
}
