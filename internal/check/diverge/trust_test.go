package diverge

import (
	"slices"
	"testing"
)

func TestALookalikeGivesWayToAVariableThatHasEveryState(t *testing.T) {
	board := &reading{part: part{axes: 2}}
	paired := func(variable int, level trust, e evidence) *pairing {
		return &pairing{own: &reading{part: part{variable: variable, axes: 2}}, true: board, trust: level, evidence: e}
	}
	right := paired(0, mostlyFollows, evidence{news: 40})
	lookalike, proved := paired(1, mostlyFollows, evidence{news: 25, misses: 3}), paired(2, provedByPasses, evidence{news: 25, misses: 3})
	if kept := withoutLookalikes([]*pairing{right, lookalike, proved}); !slices.Equal(kept, []*pairing{right, proved}) {
		t.Error(kept)
	}
	right.misses = 1
	if kept := withoutLookalikes([]*pairing{right, lookalike}); len(kept) != 2 {
		t.Error(kept)
	}
}

func TestACountThatStaysRightDoesNotMakeAWrongBoardAHabit(t *testing.T) {
	runs := slices.Repeat([]string{"1=[[1]] 2 3=[[2]]"}, 4)
	c, board := scriptedPairing(scripted(runs...), scripted(runs...), isPlainBoard, 3)
	c.byRules = true
	board.evidence = evidence{inputs: 4, news: 20, passesFollowed: 3}
	board.courses = slices.Repeat([]course{{missed: 2}}, 4)
	for counts, isKept := range map[bool]bool{true: true, false: false} {
		witness := &pairing{own: &reading{part: part{variable: 1, axes: 2, counts: counts}}, true: board.true, trust: provedByPasses}
		witness.courses = slices.Repeat([]course{{news: 5}}, 4)
		if slices.Contains(c.withoutHabits([]*pairing{witness, board}), board) != isKept {
			t.Errorf("beside a witness that counts (%t): want %t", counts, isKept)
		}
	}
}
