package diverge

import (
	"slices"
	"testing"
)

func TestAFieldMayBeLeftInACellThatIsCleared(t *testing.T) {
	truth := scripted("1=[[[3,2],[0,0]]] 2 3=[[[0,0],[3,2]]]")
	isSecondField := func(r *reading) bool { return r.path == "[#][#][1]" }
	for next, isTold := range map[string]bool{"[[[0,2],[3,2]]]": false, "[[[3,2],[3,2]]]": true} {
		c, p := scriptedPairing(scripted("1=[[[3,2],[0,0]]] 2 3="+next), truth, isSecondField, 3)
		if c.isTelling(c.nearestBlamed(p, 2), nil) != isTold {
			t.Errorf("%s: want %t", next, isTold)
		}
	}
}

func TestTheHeadingsOfSeveralPiecesAreNotAddedUp(t *testing.T) {
	isHeadings := func(r *reading) bool {
		return r.rowField != "" && r.path == "[#][2]" || r.path == "[#][#]" && len(r.timelines[0]) == 4
	}
	own := scripted("1=[[0,0,0],[0,0,0],[1,0,2]] 2 3=[[0,0,0],[0,0,0],[0,9,0]] 4=[[0,0,0],[0,0,0],[0,8,0]]")
	for second, isSummed := range map[string]bool{"[2,1,2]": true, "[2,2,2]": false} {
		truth := scripted("1=[[2,0,1],[2,2,2]] 2 3=[[2,1,1]," + second + "]")
		c, p := scriptedPairing(own, truth, isHeadings, 3)
		d := c.nearestBlamed(p, 2)
		d.cells = []cell{{2, 1}}
		if c.isOfSummedCodes(d) != isSummed {
			t.Errorf("with %s: want %t", second, isSummed)
		}
	}
}

// followedField pairs a field that is right at some steps, on two inputs.
func followedField(variable int, path string, steps ...int) *pairing {
	p := &pairing{own: &reading{part: part{variable: variable, path: path, axes: 2}}, true: &reading{part: part{path: path}}, trust: mostlyFollows}
	var timeline []moment
	var reached []meeting
	for place, step := range steps {
		timeline = append(timeline, moment{step: step})
		reached = append(reached, meeting{place, place})
	}
	p.true.timelines = [][]moment{timeline, timeline}
	p.courses = []course{{reached: reached, news: len(steps) - 1}, {reached: reached, news: len(steps) - 1}}
	return p
}

func TestAFieldIsNotIdleBecauseItsLastRoundEndsRight(t *testing.T) {
	heading := followedField(0, "[#].d", 0, 10, 20)
	heading.courses[0].missed, heading.courses[1].missed = 2, 2
	if heading.isIdleBeside(followedField(0, "[#].m", 0, 11, 21)) {
		t.Error("no later round has used it")
	}
	if !heading.isIdleBeside(followedField(0, "[#].m", 0, 11, 21, 31)) {
		t.Error("a later round goes right without it")
	}
}

func TestAFieldIsIdleThoughItsSiblingIsInAnotherVariable(t *testing.T) {
	speeds := followedField(0, "[#].s", 0, 10, 20)
	speeds.courses[0].missed, speeds.courses[1].missed = 2, 2
	if !speeds.isIdleBeside(followedField(1, "[#].z", 0, 11, 21, 31)) {
		t.Error("the sizes go on to be right")
	}
	if speeds.isIdleBeside(followedField(1, "[#].s", 0, 11, 21, 31)) {
		t.Error("that is the same field")
	}
}

func TestListsInACellAreNotCountedAsPieces(t *testing.T) {
	for cell, isCounted := range map[string]bool{"[[1,2,3]]": true, "[[1,1,1,1,1,1,1,1]]": false} {
		s := scripted("1=[[[[5]]]] 2 3=[[" + cell + "]]")
		if slices.ContainsFunc(s.readings, func(r *reading) bool { return r.counts && !r.isTallied() }) != isCounted {
			t.Errorf("%s: want %t", cell, isCounted)
		}
	}
}
