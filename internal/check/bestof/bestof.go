// Package bestof finds the try that decides a wrong answer, in a program that tries many choices and prints the best result.
// It goes by those results alone, so it does not matter how the program keeps its board.
package bestof

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// Program is one program's runs. The first input is the one to explain.
type Program struct {
	// Recordings has nil for an input that was not recorded.
	Recordings []*record.Recording
	Answers    []string
}

// Try is the one to look at.
type Try struct {
	Message lang.Text
	// Step is where it begins in the first recording.
	Step int
}

// Deciding returns nil unless one try can be shown to make the answer wrong. The references' recordings are of the same inputs as the learner's.
func Deciding(learner Program, references [][]*record.Recording, rightAnswers []string) *Try {
	got, _ := answerOf(learner.Answers[0])
	want, isNumber := answerOf(rightAnswers[0])
	if !isNumber || got == want {
		return nil
	}
	var truths []*search
	for _, recordings := range references {
		truths = append(truths, searchesOf(Program{recordings, rightAnswers})...)
	}
	truths = slices.DeleteFunc(truths, func(truth *search) bool { return truth.runs[0].winner < 0 })
	for _, own := range searchesOf(learner) {
		goesRightWay := own.goesAs(truths) || own.choosesRightly(rightAnswers)
		if goesRightWay && own.isBetter(got, want) && own.runs[0].winner >= 0 {
			return own.tellTooGood(want)
		}
		for _, truth := range truths {
			if try, by, isKnown := own.sameTry(truth, truth.runs[0].winner); isKnown {
				return own.tellMissed(try, by, want)
			}
		}
	}
	return nil
}

func (s *search) goesAs(truths []*search) bool {
	return slices.ContainsFunc(truths, func(truth *search) bool { return truth.direction == s.direction })
}

// choosesRightly reports whether the best of different results is the right answer on some input. The program then wants the right end of them.
func (s *search) choosesRightly(rightAnswers []string) bool {
	for input, r := range s.runs {
		want, isNumber := answerOf(rightAnswers[input])
		if r == nil || r.Cut || r.winner < 0 || !isNumber || r.tries[r.winner].result != want {
			continue
		}
		if slices.ContainsFunc(r.tries, func(t try) bool { return s.isBetter(want, t.result) }) {
			return true
		}
	}
	return false
}
