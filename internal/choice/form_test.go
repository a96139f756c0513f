package choice

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// walk is a format with a board, a list, a narrowed value, a word and a promise.
func walk(f *Form) {
	f.Line("N K")
	n := f.Only(lang.T("an odd N", "홀수인 N"), func(n int) bool { return n%2 == 1 }).Size(1, 9)
	moves, sum := f.Count(1, 20), 0
	for range n {
		f.Row("A", n)
		for range n {
			sum += f.Value(0, 50)
		}
	}
	f.Ensure(sum > 0, lang.T("a cell above 0", "0보다 큰 칸"))
	for range moves {
		f.Line("steps turn")
		f.Value(1, n)
		f.Word("L", "D")
	}
}

func parseWalk(text string) (*Series, error) { return Parse(walk, scan.Text(text, scan.Options{})) }

func TestAFileAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	const clean = "1 2\n7\n1 L\n1 D\n"
	for _, text := range []string{clean, "\ufeff1 2\r\n7\r\n1 L\r\n1 D", "1\t2  \n\n7\n1 L \n1 D\n\n"} {
		if series, err := parseWalk(text); err != nil || series.Text != clean {
			t.Errorf("%q gives %v, %v", text, series, err)
		}
	}
}

func TestAFaultHasItsLineAndCause(t *testing.T) {
	for text, wanted := range map[string][]string{
		"2 1\n":                {"line 1", "an odd N"},
		"1 21\n":               {"line 1", "K", "21"},
		"1 1\n51\n1 L\n":       {"line 2", "A", "51"},
		"1 1\n0\n1 L\n":        {"line 2", "a cell above 0"},
		"1 1\n5\n1 X\n":        {"line 3", "X"},
		"1 2\n5\n1 L\n":        {"steps turn"},
		"1 1\n5\n1 L\n1 1 1\n": {"line 4"},
	} {
		_, err := parseWalk(text)
		for _, words := range wanted {
			if err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("%q gives %v, which lacks %q", text, err, words)
			}
		}
	}
}

func TestMadeInputsAndTheirSmallerOnesAreLegal(t *testing.T) {
	rng, made := rand.New(rand.NewPCG(1, 0)), 0
	for range 30 {
		series := MakeSmall(walk, rng, 3, 0)
		if series == nil {
			continue
		}
		made++
		for _, each := range slices.AppendSeq([]*Series{series}, series.Smaller(walk)) {
			if again, err := parseWalk(each.Text); err != nil || again.Text != each.Text {
				t.Fatalf("%v, in\n%s", err, each.Text)
			}
		}
	}
	if made < 20 {
		t.Errorf("only %d were made", made)
	}
}

func TestShrinkingKeepsWhatMattersAndNothingElse(t *testing.T) {
	series, err := parseWalk("3 3\n1 2 3\n4 42 6\n7 8 9\n2 L\n3 D\n1 L\n")
	if err != nil {
		t.Fatal(err)
	}
	for shrunk := true; shrunk; {
		shrunk = false
		for smaller := range series.Smaller(walk) {
			if strings.Contains(smaller.Text, "D") && slices.Compare(smaller.Weight(), series.Weight()) < 0 {
				series, shrunk = smaller, true
				break
			}
		}
	}
	if want := "1 1\n1\n1 D\n"; series.Text != want {
		t.Errorf("got %q, want %q", series.Text, want)
	}
}

func TestTheLargestInputHasEachSizeAtItsBound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	full, half := MakeLargest(walk, rng, Recipe{Share: 1}), MakeLargest(walk, rng, Recipe{Share: 0.5})
	if got := full.Describe(); got != "N = 9, K = 20" {
		t.Errorf("the largest has %s", got)
	}
	if _, isShort := Unreached([]Outline{half.Outline, full.Outline}); isShort {
		t.Error("the limits were reached")
	}
	if _, isShort := Unreached([]Outline{half.Outline}); !isShort {
		t.Error("half of the limits passes for all of them")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("3 1\n1 2 3\n4 5 6\n7 8 9\n2 L\n", false)
	f.Add("1 2\n99\n1 X\n", true)
	f.Fuzz(func(t *testing.T, text string, isLenient bool) {
		series, _ := Parse(walk, scan.Text(text, scan.Options{Lenient: isLenient}))
		if series == nil {
			return
		}
		if again, err := parseWalk(series.Text); err != nil || again.Text != series.Text {
			t.Errorf("its own plain form gives %v", err)
		}
	})
}

func TestASizeIsReachedWhateverItsRoleSeemed(t *testing.T) {
	short := Outline{Heads: []Head{{"E", Size, 25, 100}}}
	full := Outline{Heads: []Head{{"V", Size, 10, 10}, {"E", Plain, 100, 100}}}
	if head, isShort := Unreached([]Outline{short, full}); isShort {
		t.Error(head)
	}
}
