package bestof

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/record"
)

// searched is a program whose line 2 sets pick, line 3 works, and line 4 offers score to best. Each try is "pick score best".
func searched(tries ...string) Program {
	plan := &record.Plan{
		Variables: []record.Variable{{Name: "best"}, {Name: "score"}, {Name: "pick"}},
		Points:    []record.Point{{Line: 1}, {Line: 2}, {Line: 3}, {Line: 4, Names: []int{0, 1}}},
	}
	text, best := "0\t0=0\n", ""
	for _, try := range tries {
		words := strings.Fields(try)
		best = words[2]
		text += fmt.Sprintf("1\t2=%s\n%s2\t1=%s\n3\t0=%s\n", words[0], strings.Repeat("2\n", 10), words[1], best)
	}
	return Program{Recordings: []*record.Recording{record.Read(plan, text)}, Answers: []string{best + "\n"}}
}

func decide(learner, reference Program) *Try {
	return Deciding(learner, [][]*record.Recording{reference.Recordings}, reference.Answers)
}

var fourTries = []string{"[1,1,1,0] 2 2", "[1,1,0,1] 4 4", "[1,0,1,1] 9 9", "[0,1,1,1] 3 9"}

func TestTheDecidingTry(t *testing.T) {
	for _, c := range []struct {
		name, want string
		step       int
		tries      []string
	}{
		{
			"too good", "Your answer comes from try 4 of 4 (pick = [0, 1, 2]), which gives score = 12 at line 4. No try should do better than 9,", 40,
			[]string{"[1,2,3] 3 3", "[0,2,3] 9 9", "[0,1,3] 4 9", "[0,1,2] 12 12"},
		},
		{
			"too poor, in another order", "should come from your try 2 of 4 (pick = [0, 2, 3]). That gives score = 2 at line 4, and should give 9.", 14,
			[]string{"[1,2,3] 1 1", "[0,2,3] 2 2", "[0,1,3] 4 4", "[0,1,2] 2 4"},
		},
		{
			"not kept", "try 4 of 4 (pick = [0, 2, 3]), which rightly gives score = 9 at line 4. But best does not end with that.", 52,
			[]string{"[0,1,2] 2 2", "[1,2,3] 3 3", "[0,1,3] 4 4", "[0,2,3] 9 4"},
		},
	} {
		try := decide(searched(c.tries...), searched(fourTries...))
		if try == nil || !strings.Contains(try.Message.EN, c.want) || try.Step != c.step {
			t.Errorf("%s: %+v", c.name, try)
		}
	}
}

func TestNoTryIsNamedOnAGuess(t *testing.T) {
	for name, tries := range map[string][]string{
		"the answer is right":            {"[0,1,2] 1 1", "[0,1,3] 2 2", "[0,2,3] 9 9", "[1,2,3] 1 9"},
		"other choices are made":         {"[0,1] 1 1", "[0,2] 2 2", "[0,3] 3 3", "[1,2] 1 3"},
		"the tries are only counted":     {"0 1 1", "1 2 2", "2 3 3", "3 1 3"},
		"each is offered halfway too":    {"[0,1,2] 1 1", "[0,1,2] 2 2", "[0,1,3] 4 4", "[0,2,3] 1 4", "[0,2,3] 3 4", "[1,2,3] 3 4"},
		"the answer is a sum":            {"[0,1,2] 2 2", "[0,1,3] 4 6", "[0,2,3] 9 15", "[1,2,3] 3 18"},
		"the answer is only the last":    {"[0,1,2] 2 2", "[0,1,3] 14 14", "[0,2,3] 9 9", "[1,2,3] 13 13"},
		"the answer only grows, as time": {"[0,1,2] 10 10", "[0,1,3] 11 11", "[0,2,3] 12 12", "[1,2,3] 13 13"},
	} {
		if try := decide(searched(tries...), searched(fourTries...)); try != nil {
			t.Errorf("%s: %s", name, try.Message.EN)
		}
	}
}

func TestAResultIsTooGoodOnlyIfTheRightEndIsWanted(t *testing.T) {
	learner := searched("[0,1,2] 2 2", "[0,1,3] 4 4", "[0,2,3] 12 12", "[1,2,3] 3 12")
	if try := Deciding(learner, nil, []string{"2"}); try != nil {
		t.Error("the smallest may be wanted:", try.Message.EN)
	}
	passing := searched(fourTries...)
	learner.Recordings, learner.Answers = append(learner.Recordings, passing.Recordings...), append(learner.Answers, passing.Answers...)
	if Deciding(learner, nil, []string{"2", "9"}) == nil {
		t.Error("the largest is right on the second input")
	}
}

func TestACutRecordingNamesNoTry(t *testing.T) {
	learner := searched("[0,1,2] 2 2", "[0,1,3] 4 4", "[0,2,3] 12 12", "[1,2,3] 3 12")
	learner.Recordings[0].Cut = true
	if try := decide(learner, searched(fourTries...)); try != nil {
		t.Error(try.Message.EN)
	}
}
