package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestAFunctionThatWouldChangeTheBoardAndIsNeverCalledIsNamed(t *testing.T) {
	const (
		cooling = "def cool(c, r, given):\n    heat[c][r] -= given\nfirst = "
		named   = "Also, the function at line 6 would change heat, and is never called."
	)
	problem := openFolder(t, "heat", reference, generator)
	for use, isNamed := range map[string]bool{"": true, "; t > 99 and cool(c, r, given)": false, "; later = cool": false} {
		draft := fixture.Edit(learner, []string{"heat[c][r] -= given", "heat[c][r] -= min(given, 9)" + use, "first = ", cooling})
		d := debugOn(t, problem, draft, smallField).Difference
		if d == nil || strings.HasSuffix(d.What.EN, named) != isNamed {
			t.Errorf("%s: %+v", use, d)
		}
	}
}
