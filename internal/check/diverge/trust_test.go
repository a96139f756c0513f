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
