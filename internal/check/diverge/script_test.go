package diverge

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/record"
)

// A script is a run of a program with one variable, written out: each word is a line that is reached, with any new value.
// Line 1 reads, line 2 begins a pass of the loop, and lines 3 and 4 are in that.
func scripted(scripts ...string) *side {
	plan := &record.Plan{Variables: []record.Variable{{Name: "board", Line: 1}}, Points: []record.Point{
		{Line: 1, Reads: true},
		{Line: 2, Kind: record.Pass, Loop: 2, Outermost: 2, Depth: 1},
		{Line: 3, Loop: 2, Outermost: 2, Depth: 1, Assigns: []int{0}},
		{Line: 4, Loop: 2, Outermost: 2, Depth: 1, Assigns: []int{0}},
	}}
	var runs []*record.Recording
	for _, script := range scripts {
		var text strings.Builder
		for word := range strings.FieldsSeq(script) {
			fmt.Fprintf(&text, "%d\t0%s\n", word[0]-'1', word[1:])
		}
		runs = append(runs, record.Read(plan, strings.ReplaceAll(text.String(), "\t0\n", "\n")))
	}
	return newSide(runs, firstLayout)
}

func firstLayout(_ part, layouts []view, _ []histories) []view { return layouts[:1] }

// scriptedPairing pairs the first parts that fit, at a line of the truth, and trusts them.
func scriptedPairing(own, truth *side, fits func(*reading) bool, line int) (*comparison, *pairing) {
	c := &comparison{own: own, true: truth, round: 2, passes: make([]bool, len(own.runs)), answers: make([]string, len(own.runs))}
	first := func(s *side) *reading {
		for _, r := range s.readings {
			if fits(r) {
				return r
			}
		}
		panic("no part fits")
	}
	p := c.pair(first(own), first(truth), line-1)
	p.trust = mostlyFollows
	return c, p
}

var isPlainBoard = (*reading).isPlainBoard

func TestABoardIsDrawnAsItIsAfterTheWrongPass(t *testing.T) {
	own := scripted("1=[[1,1,1,1]] 2 3=[[2,1,1,7]] 2 3=[[3,3,3,7]]")
	c, p := scriptedPairing(own, scripted("1=[[1,1,1,1]] 2 3=[[2,1,1,1]] 2"), isPlainBoard, 2)
	d := c.nearestMiss(p)
	c.compareAt(d, 4)
	c.blame(d, own.histories[0][p.own.part])
	c.keepToRoundOfBlame(d)
	if len(d.cells) != 1 || d.step != 2 {
		t.Errorf("step %d, cells %v", d.step, d.cells)
	}
}

func TestAWrongChoiceIsToldBeforeTheTurnThatFollows(t *testing.T) {
	const right = "1=[[5,6,7]] 2 3=[[5,6,9]] 4=[[9,6,5]]"
	own := scripted("1=[[1,2,3]] 2 3=[[9,2,3]] 4=[[3,2,9]]", right)
	c, choice := scriptedPairing(own, scripted("1=[[1,2,3]] 2 3=[[1,2,9]] 4=[[9,2,1]]", right), isPlainBoard, 3)
	turn := c.pair(choice.own, choice.true, 3)
	turn.trust, choice.trust = mostlyFollows, sameInput
	late := c.differenceOf(turn)
	if late == nil || c.differenceOf(choice) != nil {
		t.Fatal("only the turn should be told by itself")
	}
	if told := c.tell(c.precursorOf(late, []*pairing{choice, turn})); told.Line != 3 || told.Variable != "board[0][0]" {
		t.Errorf("%+v", told)
	}
}

func TestALoopThatPlaysEveryRoundHasNotEndedEarly(t *testing.T) {
	rounds := func(played, idle int) string {
		script := "1=[[1]]"
		for round := range played {
			script += " 2 3=[[" + strconv.Itoa(round+2) + "]]"
		}
		return script + strings.Repeat(" 2", idle)
	}
	truth := scripted(rounds(2, 0), rounds(3, 0), rounds(4, 0))
	for idle, want := range []int{2, 0} {
		c, p := scriptedPairing(scripted(rounds(1, idle), rounds(3, 0), rounds(4, 0)), truth, isPlainBoard, 3)
		if loop, _ := c.earlyExit(c.nearestMiss(p), 3); loop != want {
			t.Errorf("with %d idle passes, the loop at line %d is said to end early", idle, loop)
		}
	}
}

func TestASharkMayBeLeftOnTheBoard(t *testing.T) {
	truth := scripted("1=[[9,2,1]] 2 3=[[9,0,1]]")
	for left, isHabit := range map[string]bool{"9": true, "1": false} {
		c, p := scriptedPairing(scripted("1=[[9,2,1]] 2 3=[[9,"+left+",1]]"), truth, isPlainBoard, 3)
		if d := c.differenceOf(p); d == nil || c.isTelling(d, nil) == isHabit {
			t.Errorf("%s: %+v", left, d)
		}
	}
}

func TestAQueueMayBeDrainedInPlaceOfTheLastState(t *testing.T) {
	truth := scripted("1=[[2,2]] 2 3=[[2,3]] 2 3=[[2,4]]")
	isCounted := func(r *reading) bool { return r.rowField != "" && r.counts }
	for last, isHabit := range map[string]bool{"[]": true, "[[3,3]]": false} {
		c, p := scriptedPairing(scripted("1=[[2,2]] 2 3=[[2,3]] 2 3="+last), truth, isCounted, 3)
		d := c.nearestMiss(p)
		if c.isTelling(d, nil) == isHabit {
			t.Errorf("%s: %+v", last, d)
		}
	}
}

func TestALongFollowedBoardOutweighsLuckyAnswers(t *testing.T) {
	run := "1=[[1]] 2 3=[[2]]"
	c, p := scriptedPairing(scripted(run), scripted(run), isPlainBoard, 3)
	c.passes[0] = true
	for news, want := range map[int]trust{8: untrusted, 24: mostlyFollows} {
		p.evidence = evidence{inputs: 15, news: news, misses: 8, skips: 2, passesLost: 7, answersLost: 6, passesFollowed: 3}
		if got := c.trustOf(p); got != want {
			t.Errorf("%d states: trust %d", news, got)
		}
	}
}

func TestHeadingsAloneDoNotShowAGameRightToItsEnd(t *testing.T) {
	isList := func(r *reading) bool { return r.axes == 1 }
	own, truth := scripted("1=[1,2] 2 3=[2,2] 2 3=[2,1]"), scripted("1=[1,2] 2 3=[2,2]")
	c, headings := scriptedPairing(own, truth, isList, 3)
	places := *headings
	headings.true = &reading{part: places.true.part, view: view{codes: [4]content{1, 2, 3, 4}}, timelines: places.true.timelines}
	headings.passesFollowed = 1
	d := &difference{pairing: headings, goesOn: true, due: 2, held: 2, since: 2, step: 4, blamed: 4, cells: []cell{{1}}}
	if c.isTelling(d, []*pairing{headings}) || !c.isTelling(d, []*pairing{headings, &places}) {
		t.Error("only the places can show that")
	}
}

func TestAStateOnTheWayIsNotSetAgainstOneSomeRoundsOn(t *testing.T) {
	own := scripted("1=[[1]] 2 3=[[2]] 2 3=[[3]] 2 3=[[8]]")
	c, p := scriptedPairing(own, scripted("1=[[1]] 2 3=[[2]] 2 3=[[3]] 2 4=[[4]]"), isPlainBoard, 4)
	d := c.nearestMiss(p)
	c.compareAt(d, 2)
	if c.isTelling(d, nil) {
		t.Error("the first round is set against the last")
	}
	c.compareAt(d, 6)
	if !c.isTelling(d, nil) {
		t.Error("the last states may be compared")
	}
}

func TestARuleIsNotOutdoneByOneThatLooksPastIt(t *testing.T) {
	own, truth := scripted("1=[[1]] 2 3=[[2]] 4=[[7]] 2 3=[[8]]"), scripted("1=[[1]] 2 3=[[2]] 4=[[3]] 2 3=[[4]]")
	c, second := scriptedPairing(own, truth, isPlainBoard, 4)
	first := c.pair(second.own, second.true, 2)
	first.trust, c.byRules = provedByPasses, true
	if !second.isOutdoneBy(first) || c.isOutdone(second, []*pairing{first}) {
		t.Error(first.courses, second.courses)
	}
}

func TestARingOfEqualValuesMayBeKeptByAnOffset(t *testing.T) {
	own := scripted("1=[1,1,1] 2 4=[1,1,0]", "1=[4,5,6] 2 4=[4,5,5]")
	truth := scripted("1=[1,1,1] 2 4=[0,1,1]", "1=[4,5,6] 2 3=[6,4,5] 4=[5,4,5]")
	c, p := scriptedPairing(own, truth, func(r *reading) bool { return r.axes == 1 }, 4)
	p.trust = sameInput
	if !c.mayBeAHabit(c.nearestMiss(p), nil) {
		t.Error("the ring is taken for a wrong one")
	}
}

func TestAClearedCellMayHaveAMarkOfItsOwn(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[-1,5]]")
	for mark, isHabit := range map[string]bool{"0": true, "-2": true, "3": false} {
		own := scripted("1=[[4,5]] 2 3=[[" + mark + ",5]]")
		c, p := scriptedPairing(own, truth, isPlainBoard, 3)
		p.trust = sameInput
		d := c.nearestMiss(p)
		c.blame(d, own.histories[0][p.own.part])
		if c.mayBeAHabit(d, nil) != isHabit {
			t.Errorf("%s: want %t", mark, isHabit)
		}
	}
}

func TestABoardThatEndsRightMayGetThereByAnotherMethod(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[6,5]] 4=[[6,7]]")
	for last, isHabit := range map[string]bool{"[[6,7]]": true, "[[6,8]]": false} {
		c, halfDone := scriptedPairing(scripted("1=[[4,5]] 2 3=[[4,9]] 4="+last), truth, isPlainBoard, 3)
		halfDone.trust = sameInput
		end := c.pair(halfDone.own, halfDone.true, truth.ending())
		if c.mayBeAHabit(c.nearestMiss(halfDone), []*pairing{end}) != isHabit {
			t.Errorf("%s: want %t", last, isHabit)
		}
	}
}

func TestAListThatGrowsWithTheInputIsNoDie(t *testing.T) {
	const rolled = " 2 3=[2,3,4,5,6,7] 2 3=[7,2,3,4,5,6]"
	for other, isDie := range map[string]bool{"1=[0,0]": true, "1=[0,0,0,0,0,0,0,0,0,0]": false} {
		s := scripted("1=[0,0,0,0,0,0]"+rolled, other)
		if s.hasOneLength(s.plainArrays()[0]) != isDie {
			t.Error(other)
		}
	}
}

func TestPiecesThatCountFromZeroLeaveMinusOneForAnEmptyCell(t *testing.T) {
	_, p := scriptedPairing(scripted("1=[[1]]"), scripted("1=[[1]]"), isPlainBoard, 3)
	d := &difference{pairing: p, cells: []cell{{}}, got: map[cell]content{{}: -1}}
	for recoded, isBlank := range map[recoding]bool{oneLess: true, asItIs: false} {
		p.true.recoding = recoded
		if d.mayBeALoweredBlank() != isBlank {
			t.Error(recoded)
		}
	}
}
