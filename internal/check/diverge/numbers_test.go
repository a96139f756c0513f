package diverge

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestANumberMayPassThroughRightValuesUnseen(t *testing.T) {
	isNumber := func(r *reading) bool { return r.axes == 0 }
	const there, andBack = "1=3 2 3=4 2 3=5", "1=3 2 3=4 2 3=2"
	for _, each := range []struct {
		own, truth string
		isRight    bool
	}{
		{"1=3 2 3=4 4=2", andBack, true},
		{"1=3 2 3=4 4=2 4=1", andBack, true},
		{"1=3 2 3=4 4=2 4=1 4=0", andBack, true},
		{"1=3 2 3=4 4=6", andBack, false},
		{"1=3 2 3=7", andBack, false},
		{"1=3 2", andBack, false},
		{"1=3 2 3=4 4=5 4=6", there, false},
	} {
		own := scripted(each.own)
		_, p := scriptedPairing(own, scripted(each.truth), isNumber, 3)
		d := &difference{pairing: p, held: 1, step: len(own.runs[0].Steps) - 1}
		if d.onlyRestsLessOften() != each.isRight {
			t.Errorf("%+v", each)
		}
	}
}

func TestATotalMayCatchUpBeyondTheTruthsRecording(t *testing.T) {
	isNumber := func(r *reading) bool { return r.axes == 0 }
	c, p := scriptedPairing(scripted("1=1 2 2 3=9"), scripted("1=1 2 3=2 2 3=3"), isNumber, 3)
	d := &difference{pairing: p, held: 1, blamed: 3, got: map[cell]content{{}: 9}}
	if c.catchesUp(d) {
		t.Error("the truth has ended at 3")
	}
	c.true.runs[0].Cut = true
	if !c.catchesUp(d) {
		t.Error("the truth may yet come to 9")
	}
}

type answered string

func (a answered) Text() string   { return "" }
func (a answered) Answer() string { return string(a) }

func TestAPrintedNumberIsNotPairedWithOneThatIsNoAnswer(t *testing.T) {
	isNumber := func(r *reading) bool { return r.axes == 0 }
	runs := slices.Repeat([]string{"1=5 2 3=9 2 3=7"}, 4)
	for _, each := range []struct {
		first, last answered
		want        trust
	}{{"7", "7", provedByPasses}, {"7", "9", untrusted}, {"-1", "7", untrusted}} {
		c, p := scriptedPairing(scripted(runs...), scripted(runs...), isNumber, 3)
		c.answers, c.inputs = []string{"7", "7", "7", "7"}, []judge.Input{each.first, answered("7"), answered("7"), each.last}
		p.evidence = evidence{passesFollowed: 3, news: 10}
		if got := c.trustOfNumber(p); got != each.want {
			t.Errorf("%+v: %d", each, got)
		}
	}
}

func TestABestSoFarMayRiseByOtherSteps(t *testing.T) {
	isNumber := func(r *reading) bool { return r.axes == 0 }
	for _, picks := range []bool{true, false} {
		own, truth := scripted("1=1 2 3=2 2 3=5 2"), scripted("1=1 2 3=2 2 3=7 2")
		own.Points[2].Picks = picks
		c, p := scriptedPairing(own, truth, isNumber, 3)
		p = c.inStep(own.beatsOf(p.own)[0], truth.beatsOf(p.true)[0])
		if d := c.differenceInStep(p); (d == nil) != picks {
			t.Errorf("with max (%t): %+v", picks, d)
		}
	}
}
