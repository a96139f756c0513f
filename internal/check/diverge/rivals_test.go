package diverge

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestStepsThatAreMostlyDoneWithoutLeadUpToNothing(t *testing.T) {
	const rounds = "1=[[1]] 2 3=[[2]] 4=[[3]] 2 3=[[4]] 4=[[5]] 2 3=[[6]] 4=[[7]] 2"
	const inOneGo, lost = "1=[[1]] 2 4=[[3]] 2 4=[[5]] 2 4=[[7]] 2", "1=[[1]] 2 4=[[9]] 2"
	for other, isRival := range map[string]bool{inOneGo: true, lost: false} {
		c, coarse := scriptedPairing(scripted(lost, other, other, other), scripted(rounds, rounds, rounds, rounds), isPlainBoard, 4)
		if fine := c.pair(coarse.own, coarse.true, 2); fine.isRivalledBy(coarse) != isRival {
			t.Errorf("beside %q, it should be %v", other, isRival)
		}
	}
}

func TestNumbersMayGiveWayToLists(t *testing.T) {
	own := scripted("1=[[0,2]] 2 3=[[0,[2,5]]] 2 3=[[[2,5],0]]")
	c, numbers := scriptedPairing(own, scripted("1=[[0,2]] 2 3=[[2,0]]"), isPlainBoard, 3)
	_, lists := scriptedPairing(own, own, func(r *reading) bool { return r.counts }, 3)
	numbers.trust = sameInput
	if d := c.nearestMiss(numbers); !d.givesWayToLists([]*pairing{lists}) || d.givesWayToLists([]*pairing{numbers}) {
		t.Error("only the lists can stand for the numbers")
	}
}

func TestAPairingWithRightStepsTellsWhatBothMiss(t *testing.T) {
	c, trusted := scriptedPairing(scripted("1=[[1,1]] 2 3=[[2,1]]"), scripted("1=[[1,1]] 2 3=[[3,1]]"), isPlainBoard, 3)
	guessed := *trusted
	guessed.trust = sameInput
	if sure, unsure := c.nearestMiss(trusted), c.nearestMiss(&guessed); !sure.tellsBetterThan(unsure) || unsure.tellsBetterThan(sure) {
		t.Error("the trusted one should be taken")
	}
}

func TestABoardThatOnlyStaysIsNoAttempt(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[1,2]] 2"), scripted("1=[[1,2]] 2 3=[[2,1]]"), isPlainBoard, 3)
	c.own.Points[2].Assigns, c.own.Points[3].Assigns = nil, nil
	if d := c.nearestMiss(p); c.isAnAttempt(d, d.got) {
		t.Errorf("%+v", d)
	}
}

func TestTheOtherInputsAreNotAllTheShortest(t *testing.T) {
	if chosen := shortestAndSpread([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}); !slices.Equal(chosen, []int{1, 2, 3, 4, 6, 9}) {
		t.Error(chosen)
	}
	if chosen := shortestAndSpread([]int{1}); !slices.Equal(chosen, []int{1}) {
		t.Error(chosen)
	}
}

func TestOnlyPairsAreAListOfCells(t *testing.T) {
	for script, want := range map[string]bool{"1=[[0,1],[0,2]]": true, "1=[[0,1,2]]": false} {
		if isListOfCells(part{path: "[#][#]", axes: 2}, scripted(script).histories) != want {
			t.Errorf("%s should give %v", script, want)
		}
	}
}

func TestAStepThatIsMostlyDoneWithoutIsNotTold(t *testing.T) {
	const rounds = "1=[[1]] 2 3=[[2]] 4=[[3]] 2 3=[[4]] 4=[[5]] 2 3=[[6]] 4=[[7]] 2"
	const inOneGo, lost = "1=[[1]] 2 4=[[3]] 2 4=[[5]] 2 4=[[7]] 2", "1=[[1]] 2 4=[[9]] 2"
	c, coarse := scriptedPairing(scripted(lost, inOneGo, inOneGo, inOneGo), scripted(rounds, rounds, rounds, rounds), isPlainBoard, 4)
	fine := c.pair(coarse.own, coarse.true, 2)
	both := []*pairing{fine, coarse}
	if !c.nearestMiss(fine).isOfAStepDoneWithout(both) || c.nearestMiss(coarse).isOfAStepDoneWithout(both) {
		t.Error("only the round's end should be told")
	}
}

func TestAStepThatNoPassingInputHasIsNotTold(t *testing.T) {
	const round = "1=[[1]] 2 3=[[2]] 4=[[3]] 2"
	for passing, isDoneWithout := range map[string]bool{"1=[[1]] 2 4=[[3]] 2": true, round: false} {
		c, coarse := scriptedPairing(scripted("1=[[1]] 2 4=[[9]] 2", passing, passing), scripted(round, round, round), isPlainBoard, 4)
		c.passes = []bool{false, true, true}
		c.inputs = []judge.Input{nil, answered("3"), answered("3")}
		coarse = c.pair(coarse.own, coarse.true, 3)
		fine := c.pair(coarse.own, coarse.true, 2)
		if c.nearestMiss(fine).isOfAStepDoneWithout([]*pairing{fine, coarse}) != isDoneWithout {
			t.Errorf("%s: want %t", passing, isDoneWithout)
		}
	}
}

func TestARoundMayEndWithinAReferencesNextPass(t *testing.T) {
	const right, inOneGo = "1=[[1]] 2 3 4=[[2]] 2 3=[[3]] 4", "1=[[1]] 2 4=[[3]] 2"
	for _, othersPass := range []bool{true, false} {
		c, p := scriptedPairing(scripted("1=[[1]] 2 4=[[9]] 2 4=[[8]] 2", inOneGo, inOneGo), scripted(right, right, right), isPlainBoard, 3)
		c.passes = []bool{false, othersPass, othersPass}
		d := c.nearestMiss(c.pair(p.own, p.true, p.point))
		if c.isDueRoundsLater(d) == othersPass {
			t.Errorf("the others pass (%t): %+v", othersPass, d)
		}
	}
}

func TestAHalfDoneBoardGivesWayToTheEndOfItsRound(t *testing.T) {
	own := scripted("1=[[1,1,1]] 2 3=[[1,1,5]] 4=[[2,9,5]] 2 3=[[2,2,5]]")
	c, p := scriptedPairing(own, scripted("1=[[1,1,1]] 2 3=[[2,2,5]] 2"), isPlainBoard, 2)
	at := func(step int) *difference {
		d := &difference{pairing: p, due: 2, held: 1, blamed: -1}
		d.want = c.rightState(d)
		c.compareAt(d, step)
		return d
	}
	if halfDone := at(2); !c.finishesHalfDone(at(3), halfDone) || c.finishesHalfDone(at(5), halfDone) {
		t.Error("only a state of the same round finishes it")
	}
	for point := range own.Points {
		own.Points[point].Outermost = 0
	}
	if !c.finishesHalfDone(at(3), at(2)) {
		t.Error("a draft with no loop has one round")
	}
}

func TestAFaceIsKnownByItsValuesBetweenRolls(t *testing.T) {
	bySwaps := scripted("1=[1,2,3] 2 3=[2,1,3] 4=[3,1,2] 2 3=[1,3,2] 4=[2,3,1]")
	rolls := bySwaps.wholeRolls(part{path: "[#]", axes: 1})
	if values := valuesOf(rolls[0], cell{}); !slices.Equal(values, []content{1, 3, 2}) {
		t.Error(values)
	}
}

func TestARoundThatEachFailureMissesOutweighsLuckyAnswers(t *testing.T) {
	run := "1=[[1]] 2 3=[[2]] 2 3=[[3]] 2"
	catchesUp := "1=[[1]] 2 3=[[9]] 2 3=[[3]] 2"
	for last, want := range map[string]bool{catchesUp: true, run: false} {
		c, p := scriptedPairing(scripted(catchesUp, catchesUp, catchesUp, last), scripted(run, run, run, run), isPlainBoard, 2)
		p.evidence = evidence{inputs: 15, news: 12, passesFollowed: 3, passesLost: 6, answersLost: 6}
		if c.missesARoundOfEachFailure(p) != want {
			t.Errorf("with %q it should be %v", last, want)
		}
	}
}

func TestABoardMayHaveTwoMarksOrALetter(t *testing.T) {
	board := part{path: "[#][#]", axes: 2}
	for _, script := range []string{"1=[[17,2,3]] 2 3=[[-1,17,3]]", "1=[[1,2,3]] 2 3=[['x','x',3]]"} {
		s := scripted(script)
		leavesThePiece := func(v view) bool {
			return len(differingCells(v.state(s.histories[0][board], 2), map[cell]content{{0, 2}: 3})) == 0
		}
		if !slices.ContainsFunc(withoutMarks(board, []view{{}}, s.histories), leavesThePiece) {
			t.Errorf("%s: no view leaves only the piece", script)
		}
	}
}

func TestAnErasedValueOfARingMayHaveAMarkOfItsOwn(t *testing.T) {
	own := scripted("1=[[4,5,6]] 2 4=[[4,5,999]]")
	c, p := scriptedPairing(own, scripted("1=[[4,5,6]] 2 3=[[6,4,5]] 4=[[0,4,5]]"), isPlainBoard, 3)
	p.trust = sameInput
	if !c.keepsValuesInPlace(c.nearestMiss(p), nil) {
		t.Error("the mark is taken for a value that has moved")
	}
}

func TestAQueueThatAFunctionDrainsIsOnlyPassed(t *testing.T) {
	own := scripted("1=[[2,2]] 2 3=[]")
	isCounted := func(r *reading) bool { return r.rowField != "" && r.counts }
	c, p := scriptedPairing(own, scripted("1=[[2,2]] 2 3=[[2,3]]"), isCounted, 3)
	d := c.nearestBlamed(p, 2)
	if c.isOnlyPassed(d) {
		t.Error("it is the program's own")
	}
	own.Variables[0].Function = own.Variables[0].Line
	if !c.isOnlyPassed(d) {
		t.Error("it is a parameter")
	}
}

func TestATransposedViewGivesWayToThePlainOne(t *testing.T) {
	c, plain := scriptedPairing(scripted("1=[[5,5],[5,5]] 2 3=[[5,6],[5,5]]"), scripted("1=[[5,5],[5,5]] 2 3=[[5,7],[5,5]]"), isPlainBoard, 3)
	plain.trust = sameInput
	c.true.addReadings(plain.true.part, []view{{transposed: true}})
	turned := c.pair(plain.own, c.true.readings[len(c.true.readings)-1], 2)
	if !turned.isRivalledBy(plain) || plain.isRivalledBy(turned) {
		t.Error("only the plain one should stand")
	}
}

func TestABoardWithoutItsMarkStandsIfItFollowsFarLonger(t *testing.T) {
	board := part{axes: 2}
	marked := &pairing{own: &reading{part: board}, true: &reading{}, trust: mostlyFollows, evidence: evidence{news: 10, misses: 9}}
	for news, isSharpened := range map[int]bool{12: true, 60: false} {
		bare := &pairing{own: &reading{part: board, view: view{recoding: withoutHighest}}, true: marked.true, trust: mostlyFollows, evidence: evidence{news: news}}
		if bare.isSharpenedBy(marked) != isSharpened {
			t.Errorf("with %d states: want %t", news, isSharpened)
		}
	}
}

func TestACopyThatIsBornWrongGivesWayToItsOriginal(t *testing.T) {
	truth, wrong := &reading{}, map[cell]content{{}: 8}
	original := &difference{pairing: &pairing{true: truth, courses: []course{{reached: []meeting{{}}}}}, blamed: 3, got: wrong, cells: []cell{{}}}
	for value, want := range map[content]bool{8: true, 5: false} {
		copied := &difference{pairing: &pairing{true: truth, courses: []course{{}}}, blamed: -1, step: 9, got: map[cell]content{{}: value}, cells: []cell{{}}}
		if original.isOriginalOf(copied) != want || copied.isOriginalOf(original) {
			t.Errorf("with %d, want %t", value, want)
		}
	}
}
