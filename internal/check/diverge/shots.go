package diverge

import (
	"context"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/check/shots"
	"example.com/gridsim/internal/judge"
)

// searchShots is for a game that each program plays many times, in an order of its own.
func searchShots(ctx context.Context, c Case, recorder *record.Recorder, own []*record.Recording, runs []*runner.Run) (found Findings) {
	player := learnPlayer(ctx, c, recorder, own, runs)
	if player == nil {
		return found
	}
	tried := []int{0}
	if !c.KeepsInput { // all of them, since many may fail only for the form of their output
		tried = append(tried, otherFailures(own, runs)...)
	}
	for _, i := range tried {
		shot := explainShots(player, own[i], runs[i])
		if shot == nil || ctx.Err() != nil || own[i].Cut && i > 0 && !runs[i].BrokeLimit() {
			continue
		}
		if i > 0 {
			shot.Input = runs[i].Text
		}
		return Findings{Difference: shot.Difference, marks: walkMarks{recording: own[i], opening: shot.At, variable: -1}}
	}
	return found
}

func learnPlayer(ctx context.Context, c Case, recorder *record.Recorder, own []*record.Recording, runs []*runner.Run) *shots.Player {
	const mostRuns = 5
	var watched []shots.Watched
	for i, run := range runs {
		if own[i] != nil && len(watched) < mostRuns {
			watched = append(watched, shots.Watched{Recording: own[i], Board: run.Input.(judge.Shooting)})
		}
	}
	practice := watched[0].Board.Practice()
	recording, _, _ := recorder.Glimpse(ctx, c.Runner.TextOf(practice), c.Runner.Patience()) // what it has recorded stands, however it ends
	return shots.Learn(ctx, shots.Watched{Recording: recording, Board: practice.(judge.Shooting)}, watched)
}

func explainShots(player *shots.Player, recording *record.Recording, run *runner.Run) *shots.Found {
	cases := run.Cases()
	last := cases[len(cases)-1]
	if last.Right || len(cases) > 1 && recording.Cut { // its last shots may be of any case
		return nil
	}
	got, isNumber := lastNumber(last.Got)
	want, _ := lastNumber(last.Want)
	if run.Answered() && (!isNumber || got == want) || !run.Answered() && len(cases) > 1 {
		return nil
	}
	return player.Explain(shots.Watched{Recording: recording, Board: run.Input.(judge.Shooting)}, isNumber && got < want)
}

func lastNumber(line string) (int, bool) {
	n, err := strconv.Atoi(line[strings.LastIndex(line, " ")+1:])
	return n, err == nil
}
