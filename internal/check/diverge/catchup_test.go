package diverge

import "testing"

func TestToCatchUpOnAnotherFailingInputBearsADifferenceOut(t *testing.T) {
	const right = "1=[[1]] 2 3=[[2]] 2 3=[[3]]"
	c, p := scriptedPairing(scripted("1=[[1]] 2 2", "1=[[1]] 2 3=[[7]] 2 3=[[3]]"), scripted(right, right), isPlainBoard, 3)
	if !c.isLostOnlyHere(p) {
		t.Error("nothing shows that it means to have every state")
	}
	p.passesFollowed = 4
	if c.isLostOnlyHere(p) {
		t.Error("it has every state where it is right")
	}
}

func TestAStateThatIsDoneWithoutWhereverItIsRightHidesNoRightBoard(t *testing.T) {
	const right = "1=[[1]] 2 3=[[2]] 4=[[3]] 2 3=[[4]] 4=[[5]]"
	c, rounds := scriptedPairing(scripted("1=[[1]] 2 4=[[3]] 2 3=[[4]] 4=[[5]]"), scripted(right), isPlainBoard, 4)
	c.byRules = true // any part is then the main state
	halfway := c.pair(rounds.own, rounds.true, 2)
	halfway.trust = mostlyFollows
	for skipping, isRight := range map[int]bool{0: false, 3: true} {
		halfway.passesSkipping = skipping
		if c.allRight([]*pairing{halfway, rounds}).IsZero() == isRight {
			t.Errorf("%d inputs that pass do without it: want %t", skipping, isRight)
		}
	}
}
