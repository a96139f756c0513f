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
func searchShots(ctx context.Context, own []*record.Recording, runs []*runner.Run) (found Findings) {
	const mostRuns = 5
	var watched []shots.Watched
	for i, run := range runs {
		if own[i] != nil && len(watched) < mostRuns {
			watched = append(watched, shots.Watched{Recording: own[i], Board: run.Input.(judge.Shooting)})
		}
	}
	cases := runs[0].Cases()
	last := cases[len(cases)-1]
	if last.Right || len(cases) > 1 && own[0].Cut { // its last shots may be of any case
		return found
	}
	got, isNumber := lastNumber(last.Got)
	want, _ := lastNumber(last.Want)
	if runs[0].Answered() && (!isNumber || got == want) || !runs[0].Answered() && len(cases) > 1 {
		return found
	}
	if shot := shots.Find(ctx, watched, isNumber && got < want); shot != nil && ctx.Err() == nil {
		found.Difference, found.marks = shot.Difference, walkMarks{recording: own[0], opening: shot.At, variable: -1}
	}
	return found
}

func lastNumber(line string) (int, bool) {
	n, err := strconv.Atoi(line[strings.LastIndex(line, " ")+1:])
	return n, err == nil
}
