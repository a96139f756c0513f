package diverge_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/judge"
)

func TestAProgramThatIsSeenToReadIsNotAskedWhetherItDoes(t *testing.T) {
	problem := openFolder(t, "heat", reference, generator)
	for slip, isAsked := range map[[2]string]bool{
		{"heat[c][r] // 3", "heat[c][r] // three"}: false,
		{"first = ", "first = input(), "}:          true,
	} {
		path := write(t, t.TempDir(), "mine.py", fixture.Edit(learner, slip[:]))
		r, err := check.Test(t.Context(), problem, check.Solution{Path: path}, check.Options{})
		if err != nil {
			t.Fatal(err)
		}
		at := slices.IndexFunc(r.Hints, func(h judge.Remark) bool { return h.ID == "crashes-on-everything" })
		if at < 0 || strings.Contains(r.Hints[at].Message.EN, "does it read the input") != isAsked {
			t.Errorf("%s: %+v", slip[1], r.Hints)
		}
	}
}
