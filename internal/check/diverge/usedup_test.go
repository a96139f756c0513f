package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestABoardThatTheAnswerUsesUpHasBeenRight(t *testing.T) {
	const ending = `best = 0
for column in heat[1:]:
    for r in range(1 + (len(column) == 3), len(column)):
        best = max(best, column[r])
        column[r] = -1
print(best)
`
	draft := fixture.Edit(learner, []string{"print(max(map(max, heat)))\n", ending})
	r := debugOn(t, openFolder(t, "heat", reference, generator), draft, "2 3 1\n0 30 3\n9 0 0\n")
	if r.Difference != nil || !callsStatesRight(r) {
		t.Errorf("%+v %+v", r.Difference, r.Hints)
	}
}
