package diverge

import (
	"example.com/gridsim/internal/check/bestof"
	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/report"
)

// decidingTry returns the try of a search that makes the first run's answer wrong, or nil.
func decidingTry(own []*record.Recording, truths []truth, runs []*runner.Run) *bestof.Try {
	if runs[0].Verdict != report.WrongAnswer {
		return nil
	}
	learner := bestof.Program{Recordings: own}
	var rightAnswers []string
	for _, run := range runs {
		learner.Answers = append(learner.Answers, run.Answer)
		rightAnswers = append(rightAnswers, run.Input.Answer())
	}
	var references [][]*record.Recording
	for _, t := range truths {
		if t.game == nil && t.moments == nil {
			references = append(references, t.recordings)
		}
	}
	return bestof.Deciding(learner, references, rightAnswers)
}
