package operators

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/locate/rig"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

var languages = map[string]source.Language{"c": source.C, "cpp": source.CPP, "java": source.Java, "py": source.Python, "js": source.JavaScript}

func program(extension, body string) string {
	switch extension {
	case "c", "cpp":
		return "int n, b[9][9]; int f(int i) { return i; }\nint main() { int x, y, t;\n" + body + "\n}"
	case "java":
		return "class A { int n; int[][] b; void g(int x, int y, int t) {\n" + body + "\n} }"
	default:
		return body + "\n"
	}
}

// withGuards lists the guards of every force too, as if each had mended a failure.
func withGuards(t *testing.T, f *syntax.File, evidence Evidence) []*Proposal {
	all := List(t.Context(), f, evidence)
	for _, p := range slices.Clone(all) {
		if p.Forces != nil {
			all = append(all, Guards(t.Context(), f, *p.Forces)...)
		}
	}
	return all
}

func TestEachOperatorMendsItsExamples(t *testing.T) {
	change, shown := regexp.MustCompile(`«([^»]*)»«([^»]*)»`), map[string]bool{}
	for line := range strings.Lines(fixture.Read(t, "testdata/examples.txt")) {
		fields := strings.SplitN(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "¶", "\n"), " ", 3)
		if len(fields) < 3 || fields[0] == "#" {
			continue
		}
		name, extension := fields[0], fields[1]
		marked, outputs, _ := strings.Cut(fields[2], " ⇒ ")
		want, got, _ := strings.Cut(outputs, " ≠")
		wrong, right := program(extension, change.ReplaceAllString(marked, "$1")), program(extension, change.ReplaceAllString(marked, "$2"))
		var by []string
		for _, p := range withGuards(t, syntax.Parse(languages[extension], wrong), Evidence{Want: want, Got: got, Overflows: true, TooDeep: true}) {
			if p.Apply(wrong) == right {
				by = append(by, p.Operator.Name)
			}
		}
		if !slices.Contains(by, name) {
			t.Errorf("%s is mended by %v", strings.TrimSpace(line), by)
		}
		shown[name] = true
	}
	for _, row := range ranks() {
		if o := row.operator; !shown[o.Name] || o != forcedBranch && (o.Says.EN == "" || o.Says.KO == "") {
			t.Errorf("%s lacks an example or a sentence", o.Name)
		}
	}
}

func TestAQueueIsNotCleared(t *testing.T) {
	text := program("cpp", "queue<int> q; stack<int> s[2]; while (t--) { q.push(x); s[0].push(x); }")
	for _, p := range List(t.Context(), syntax.Parse(source.CPP, text), Evidence{}) {
		if strings.Contains(p.Apply(text), "clear") {
			t.Error(p.Apply(text))
		}
	}
}

func FuzzList(f *testing.F) {
	for line := range strings.Lines(strings.NewReplacer("¶", "\r\n", "«", "", "»", " ").Replace(fixture.Read(f, "testdata/examples.txt"))) {
		f.Add(uint8(len(line)), line[strings.IndexByte(line, ' ')+1:])
	}
	f.Add(uint8(source.CPP), "#define N 4\nint a[N]; int main() { for (int i = 0; i < N; i++) if (a[i]) a[i]--; else return 1; }")
	f.Add(uint8(source.JavaScript), "ready && main()") // an operand at each end of the file
	f.Add(uint8(source.Python), "a = ; a += 1")        // a value that is left out
	f.Add(uint8(source.CPP), "0;while(0({if(0()0))")   // a branch without a body
	f.Fuzz(func(t *testing.T, number uint8, text string) {
		file := syntax.Parse(source.Language(number%5), text[:min(len(text), 400)])
		for _, p := range withGuards(t, file, Evidence{Want: "a 1", Got: "", Overflows: true, TooDeep: true}) {
			if edited := p.Apply(file.Text); p.Back(len(edited)) > len(file.Text) || p.Tokens[0] >= len(file.Tokens) || file.Owner[p.Tokens[0]] == nil {
				t.Fatalf("%q points outside the file", edited)
			}
		}
		rig.NewProbe(file)
	})
}

func TestBoardsThatAreTestedForOneCodeAreLikelyToBeMixedUp(t *testing.T) {
	const text = "tile = [[0]]\npile = [[0]]\nmile = [[0]]\nif tile[0][0] == 2: print(mile[0][0])\nif pile[0][0] != 2: print(1)\n"
	costOf := func(name string) float64 {
		all := List(t.Context(), syntax.Parse(source.Python, text), Evidence{})
		return all[slices.IndexFunc(all, func(p *Proposal) bool { return p.Apply(text) == strings.Replace(text, "if pile", "if "+name, 1) })].Cost
	}
	if costOf("tile")+float64(possible) > costOf("mile")+0.01 {
		t.Error(costOf("tile"), costOf("mile"))
	}
}

func TestAStatementIsNotMovedOutOfTheLoopWhoseCounterItUses(t *testing.T) {
	text := program("java", "for (int i = 0; i < n; i++) { t++; b[i][0] = 1; }")
	var moved []string
	for _, p := range List(t.Context(), syntax.Parse(source.Java, text), Evidence{}) {
		if _, behind, _ := strings.Cut(p.Apply(text), "}"); p.Operator == misplaced && strings.Contains(behind, ";") {
			moved = append(moved, strings.Trim(behind, " \n}"))
		}
	}
	if !slices.Equal(moved, []string{"t++;"}) {
		t.Errorf("%q", moved)
	}
}
