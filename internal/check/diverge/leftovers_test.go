package diverge

import "testing"

func TestOldValuesMayLieBeyondABoardThatIsTurned(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[4],[5]]")
	for turned, isHabit := range map[string]bool{"[[4,5],[5]]": true, "[[5,5],[4]]": false} {
		c, p := scriptedPairing(scripted("1=[[4,5]] 2 3="+turned), truth, isPlainBoard, 3)
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%s: want %t", turned, isHabit)
		}
	}
}

func TestABoardThatAReferenceOnlyWipesIsNotDue(t *testing.T) {
	own := scripted("1=[[4,5]] 2 4=[[5,4]] 2 4=[[5,4]]")
	for truth, isMissed := range map[string]bool{"1=[[4,5]] 2 3=[[0,0]] 4=[[5,4]]": false, "1=[[4,5]] 2 3=[[0,0]]": true, "1=[[4,5]] 2 3=[[0,0]] 2 4=[[5,4]]": true} {
		if _, p := scriptedPairing(own, scripted(truth), isPlainBoard, 3); p.courses[0].isLost() != isMissed {
			t.Errorf("%s: %+v", truth, p.courses[0])
		}
	}
}

func TestABoardMayBeReusedAsATableOfIndexes(t *testing.T) {
	truth := scripted("1=[[1,2,1,2,1,2,1,2,1,2]] 2 3=[[1,2,1,2,1,2,1,2,1,0]]")
	for later, isHabit := range map[string]bool{"[[1,2,3,4,5,6,7,8,9,10]]": true, "[[1,2,1,2,1,2,1,2,0,3]]": false} {
		c, p := scriptedPairing(scripted("1=[[1,2,1,2,1,2,1,2,1,2]] 2 3="+later), truth, isPlainBoard, 3)
		p.trust = sameInput
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%s: want %t", later, isHabit)
		}
	}
}

func TestAParameterThatNeverChangesMayBeChangedUnderAnotherName(t *testing.T) {
	for function, isTold := range []bool{true, false} {
		own := scripted("1=[[4,5]] 2")
		own.Variables[0].Function = function
		own.Points[0].Function = function
		c, p := scriptedPairing(own, scripted("1=[[4,5]] 2 3=[[6,5]]"), isPlainBoard, 3)
		if c.isTelling(c.nearestMiss(p), nil) != isTold {
			t.Errorf("in function %d: want %t", function, isTold)
		}
	}
}

func TestAListThatShouldOutgrowTheRecordingIsNoDifference(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[4]] 2 3=[[5]]"), scripted("1=[[4]] 2 3=[[32]]"), isPlainBoard, 3)
	d := c.nearestMiss(p)
	isTold := c.isTelling(d, nil)
	d.own.counts = true
	if !isTold || c.isTelling(d, nil) {
		t.Errorf("as plain numbers: %t", isTold)
	}
}

func TestASharkMayBeDrawnAsItsSize(t *testing.T) {
	truth := scripted("1=[[3,1,6]] 2 3=[[3,0,6]]")
	for level, isHabit := range map[trust]bool{sameInput: true, mostlyFollows: false} {
		c, p := scriptedPairing(scripted("1=[[3,1,6]] 2 3=[[3,2,6]]"), truth, isPlainBoard, 3)
		p.trust = level
		d := c.nearestMiss(p)
		c.blame(d, c.own.histories[0][p.own.part])
		if c.mayBeAHabit(d, nil) != isHabit {
			t.Errorf("trust %d: want %t", level, isHabit)
		}
	}
}

func TestStepsThatUndoEachOtherMayBeLeftOut(t *testing.T) {
	for last, isHabit := range map[string]bool{"[[4,5]]": true, "[[4,6]]": false} {
		c, p := scriptedPairing(scripted("1=[[4,5]] 2"), scripted("1=[[4,5]] 2 3=[[5,4]] 2 4="+last), isPlainBoard, 3)
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%s: want %t", last, isHabit)
		}
	}
}

func TestAScratchBoardMayMeetTheInputByChance(t *testing.T) {
	const right = "1=[[1,2]] 2 3=[[3,2]]"
	truth := scripted("1=[[4,5]] 2 3=[[6,5]]", right, right)
	for other, isTold := range map[string]bool{right: true, "1 2 3=[[3,2]]": false} {
		c, p := scriptedPairing(scripted("1=[[4,5]] 2 3=[[7,5]]", other, other), truth, isPlainBoard, 3)
		if c.isTelling(c.nearestMiss(p), nil) != isTold {
			t.Errorf("beside %s: want %t", other, isTold)
		}
	}
}

func TestAFractionIsToldAsItIsBeforeItsCellIsCleared(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[9,4]] 2 3=[[0,4.95]] 4=[[0,0]] 2"), scripted("1=[[9,4]] 2 3=[[0,9]] 2"), isPlainBoard, 2)
	p.trust = provedByPasses
	if told := c.tell(c.differenceOf(p)); told.Got != "4.95" || told.Line != 3 {
		t.Errorf("%+v", told)
	}
}

func TestABoardThatIsBeingRefilledIsNotWrong(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[6,7]]")
	for script, isTold := range map[string]bool{"1=[[4,5]] 2 3=[[0,0]] 4=[[6,0]] 4=[[6,8]]": false, "1=[[4,5]] 2 3=[[0,0]] 4=[[6,0]] 2 4=[[6,8]]": true} {
		own := scripted(script)
		c, p := scriptedPairing(own, truth, isPlainBoard, 3)
		d := c.nearestMiss(p)
		c.compareAt(d, 3)
		d.blamed = 2
		if c.isTelling(d, nil) != isTold {
			t.Errorf("%s: want %t", script, isTold)
		}
	}
}

func TestABoardMayBeReadOnlyToFindThePieces(t *testing.T) {
	truth := scripted("1=[[1,0,2]] 2 3=[[0,1,2]]")
	for script, isHabit := range map[string]bool{"1=[[1,0,2]] 2 3=[[0,0,2]] 3=[[0,0,0]]": true, "1=[[1,0,2]] 2 3=[[0,0,2]]": false} {
		c, p := scriptedPairing(scripted(script), truth, isPlainBoard, 3)
		p.trust = sameInput
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%s: want %t", script, isHabit)
		}
	}
}

func TestListsThatAreTooLongOnInputsThatPassMayHoldSomethingElse(t *testing.T) {
	isOfLengths := func(r *reading) bool { return r.counts && r.axes == 2 }
	truth := scripted("1=[[[1],[1]]] 2 3=[[[1],[1,1]]]")
	for script, isHabit := range map[string]bool{"1=[[[1],[1]]] 2 3=[[[1,9],[1,1]]]": true, "1=[[[1],[1]]] 2 3=[[[],[1,1]]]": false} {
		c, p := scriptedPairing(scripted(script), truth, isOfLengths, 3)
		p.answersLost = 3
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%s: want %t", script, isHabit)
		}
	}
}

func TestFilledCellsMayLieBeyondABoardThatIsTurned(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[1,1]] 2 3=[[1,1],[1]]"), scripted("1=[[1,1]] 2 3=[[1],[1]]"), isPlainBoard, 3)
	p.own.recoding, p.true.recoding = filledOrNot, filledOrNot
	if !c.mayBeAHabit(c.nearestMiss(p), nil) {
		t.Error("an old value is taken for a wrong one")
	}
}
