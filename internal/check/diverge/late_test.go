package diverge

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
)

func TestABoardThatCatchesUpHasStillMissedAStep(t *testing.T) {
	own, truth := scripted("1=[[1,1]] 2 3=[[0,1]] 2 3=[[0,0]] 4=[[5,0]]"), scripted("1=[[1,1]] 2 3=[[1,0]] 2 3=[[0,0]] 4=[[5,0]]")
	c, fine := scriptedPairing(own, truth, isPlainBoard, 3)
	coarse := c.pair(fine.own, fine.true, 3)
	fine.courses[0], coarse.trust = fine.courses[0].upToSkip(), mostlyFollows
	for passes, isOutdone := range map[int]bool{0: true, 4: false} {
		fine.evidence = evidence{news: 20, passesFollowed: passes}
		if c.isOutdone(fine, []*pairing{coarse}) != isOutdone {
			t.Errorf("followed on %d inputs that pass: want %t", passes, isOutdone)
		}
	}
}

func TestAChangeInARoundThatShouldMakeNoneIsSetAgainstThatRound(t *testing.T) {
	const two, four = "1=[[1]] 2 3=[[2]] 2 3=[[3]]", "1=[[1]] 2 3=[[2]] 2 3=[[3]] 2 3=[[4]] 2 3=[[5]]"
	own := scripted("1=[[7]] 2 3=[[6]] 4 2 2", two, four)
	c, p := scriptedPairing(own, scripted("1=[[7]] 2 2 2 3=[[9]]", two, four), isPlainBoard, 3)
	d := c.nearestMiss(p)
	c.keepToOneRound(d)
	if got, want := d.got[cell{}], d.want[cell{}]; got != 6 || want != 7 {
		t.Errorf("%d is set against %d", got, want)
	}
}

func TestARulesStateIsLookedForBeforeTheEndOfTheRound(t *testing.T) {
	const ownOther, trueOther = "1=[[1,1,1]] 2 3=[[3,3,3]] 4=[[2,2,2]] 2", "1=[[1,1,1]] 2 3=[[2,2,2]] 2"
	own := scripted("1=[[1,2,3]] 2 3=[[4,5,0]] 4=[[7,8,9]] 2", ownOther)
	c, p := scriptedPairing(own, scripted("1=[[1,2,3]] 2 3=[[4,5,6]] 2", trueOther), isPlainBoard, 3)
	c.moments = []judge.Moment{{}}
	if d := c.nearestMiss(p); len(d.cells) != 1 || d.step != 2 {
		t.Errorf("step %d, cells %v", d.step, d.cells)
	}
}

func TestABoardThatHasNeverBeenRightIsNotToldInALaterRound(t *testing.T) {
	own, truth := scripted("1=[[8,8]] 2 3=[[8,7]]"), scripted("1=[[1,1]] 2 3=[[8,6]]")
	c, p := scriptedPairing(own, truth, isPlainBoard, 3)
	d := &difference{pairing: p, due: 2, since: -1, step: 2, blamed: 2, cells: []cell{{0, 1}}}
	for round, isTelling := range map[int]bool{1: true, 2: false} {
		c.moments = []judge.Moment{{}, {Round: round}}
		if c.isTelling(d, nil) != isTelling {
			t.Errorf("in round %d: want %t", round, isTelling)
		}
	}
}

func TestALineThatChangesJustTheCellsThatAreDueHasTriedTheRule(t *testing.T) {
	truth := scripted("1=[[1,1,1]] 2 3=[[2,2,1]]")
	for next, hasTried := range map[string]bool{"[[3,3,1]]": true, "[[3,3,3]]": false} {
		c, p := scriptedPairing(scripted("1=[[1,1,1]] 2 4="+next), truth, isPlainBoard, 3)
		if c.changesJustWhatIsDue(c.nearestMiss(p)) != hasTried {
			t.Errorf("%s: want %t", next, hasTried)
		}
	}
}

func TestABoardThatSeldomChangesIsAFaultOnlyIfMostInputsFail(t *testing.T) {
	own := scripted("1=[[4,5]] 2", "1=[[4,5]] 2 3=[[5,4]]", "1=[[4,5]] 2")
	const right = "1=[[4,5]] 2 3=[[4,4]]"
	c, p := scriptedPairing(own, scripted(right, right, right), isPlainBoard, 3)
	p.trust = sameInput
	d := c.nearestMiss(p)
	if !c.isAnAttempt(d, d.got) {
		t.Error("every input fails")
	}
	c.passes[1], c.passes[2] = true, true
	p.misses = 0
	if c.isAnAttempt(d, d.got) {
		t.Error("most inputs pass")
	}
}

func TestTheLoopThatReadsIsOverWhenAnotherLoopsTestIsCalled(t *testing.T) {
	const reading, playing, function = 2, 5, 9
	s := &side{Plan: &record.Plan{Calls: []record.CallSite{{Callee: function, Depth: 1, Outermost: playing}}}}
	if !s.isOverBy(record.Point{Outermost: reading}, function) || s.isOverBy(record.Point{Outermost: playing}, function) {
		t.Error("only the loop that calls it is still running")
	}
}

func TestAStateWithinARoundThatEndsRightIsNoFault(t *testing.T) {
	truth := scripted("1=[[1,1]] 2 3=[[2,1]] 4=[[2,2]] 2")
	truth.Points[2].Depth = 2
	for end, isTelling := range map[string]bool{"[[2,2]]": false, "[[3,2]]": true} {
		c, within := scriptedPairing(scripted("1=[[1,1]] 2 3=[[1,2]] 4="+end+" 2"), truth, isPlainBoard, 3)
		between := c.pair(within.own, within.true, 1)
		if c.isTelling(c.nearestMiss(within), []*pairing{within, between}) != isTelling {
			t.Errorf("a round that ends in %s: want %t", end, isTelling)
		}
	}
}

func TestABoardRecordedAloneDoesNotShowThatNothingIsPlayed(t *testing.T) {
	const right = "1=[[4,5]] 2 3=[[4,4]]"
	c, p := scriptedPairing(scripted("1=[[4,5]] 2", "1=[[4,5]] 2"), scripted(right, right), isPlainBoard, 3)
	for _, isNarrow := range []bool{false, true} {
		c.isNarrow = isNarrow
		if c.isNeverPlayed(p) == isNarrow {
			t.Errorf("recorded alone: %t", isNarrow)
		}
	}
}

func TestAnInputOnWhichReadingCrashesDoesNotSpeakAgainstAPairing(t *testing.T) {
	const right = "1=[[4,5]] 2 3=[[4,4]]"
	for second, unread := range map[string]int{"1=[[4]]": 0, "1=[[4]] 2": 1} {
		if _, p := scriptedPairing(scripted(right, second), scripted(right, right), isPlainBoard, 3); p.unread != unread {
			t.Errorf("%s: %d inputs count as read otherwise", second, p.unread)
		}
	}
}

func TestAStateThatRightRunsDoWithoutIsNoPrecursor(t *testing.T) {
	own, truth := scripted("1=[[1]] 2 4=[[3]]"), scripted("1=[[1]] 2 3=[[2]] 4=[[3]]")
	c, fine := scriptedPairing(own, truth, isPlainBoard, 3)
	coarse := c.pair(fine.own, fine.true, 3)
	coarse.trust = provedByPasses
	for news, isRivalled := range map[int]bool{0: true, 5: false} {
		fine.evidence = evidence{news: news, passesLost: 4}
		if fine.isRivalledBy(coarse) != isRivalled {
			t.Errorf("with %d such states met: want %t", news, isRivalled)
		}
	}
}

func TestACellMayBeFlaggedInPlaceOfBeingCleared(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[0,5]]")
	isValue := func(r *reading) bool { return r.isPlainBoard() && !strings.HasSuffix(r.path, "gone") }
	for flags, isHabit := range map[string]bool{"{gone:1,v:4},{gone:0,v:5}": true, "{gone:0,v:4},{gone:1,v:5}": false} {
		c, p := scriptedPairing(scripted("1=[[{gone:0,v:4},{gone:0,v:5}]] 2 3=[["+flags+"]]"), truth, isValue, 3)
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%s: want %t", flags, isHabit)
		}
	}
}

func TestOfTwoDifferencesAtOneStepTheEarlierRoundIsTold(t *testing.T) {
	const other = "1=[[[1]]] 2 3=[[[5]]] 2 2 3=[[[5,1,1]]]"
	own, truth := scripted("1=[[[1]]] 2 3=[[[7,7]]] 2 2", "1=[[[1]]] 2 3=[[[8,8]]] 2 2"), scripted(other, other)
	c, lengths := scriptedPairing(own, truth, func(r *reading) bool { return r.counts }, 3)
	_, sums := scriptedPairing(own, truth, func(r *reading) bool { return r.sums }, 3)
	lengths.trust, sums.trust = provedByPasses, provedByPasses
	if d := c.first([]*pairing{lengths, sums}); d == nil || d.pairing != sums {
		t.Errorf("%+v", d)
	}
}

func TestABoardThatHasSkippedAStateDoesNotBearOutATotal(t *testing.T) {
	const right = "1=[[9]] 2 3=[[6]] 2 3=[[3]] 2 3=[[1]]"
	for own, isRight := range map[string]bool{right: true, "1=[[9]] 2 3=[[6]] 2 3=[[1]]": false} {
		c, board := scriptedPairing(scripted(own), scripted(right), isPlainBoard, 3)
		board.inputs = 3
		total := &difference{pairing: board, due: 4, blamed: -1}
		if c.isRightThrough(board, total) != isRight {
			t.Errorf("%s: want %t", own, isRight)
		}
	}
}

func TestAHeadingIsNotAskedForACodeThatItNeverHas(t *testing.T) {
	isNumber := func(r *reading) bool { return r.axes == 0 }
	for other, isTelling := range map[string]bool{"1=1 2 3=2": true, "1=1 2 3=-1": false} {
		c, p := scriptedPairing(scripted("1=1 2 3=0 2 3=1", other), scripted("1=1 2 3=0 2 3=2", "1=1 2 3=2"), isNumber, 3)
		p.true.codes, p.trust = [4]content{0, 1, 2, 3}, provedByPasses
		d := &difference{pairing: p, held: 2, due: 3, since: 2, step: 4, blamed: 4, cells: []cell{{}}, want: map[cell]content{{}: 2}}
		if c.isTelling(d, nil) != isTelling {
			t.Errorf("%s: want %t", other, isTelling)
		}
	}
}
