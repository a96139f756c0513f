package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestABoardThatADictionaryKeepsByNameIsPaired(t *testing.T) {
	byName := strings.ReplaceAll(farm, "field", "land['north']")
	byName = "land = {}\n" + fixture.Edit(byName, []string{"//= 2", "//= 2 + (n == 1)"})
	d := debugOn(t, openFolder(t, "farm", farm, fields), byName, "1 2 1\n25 3\n").Difference
	if d == nil || d.Variable != "land['north'][0][0]" || d.Part != "land['north']" || d.Line != 8 {
		t.Errorf("%+v", d)
	}
}
