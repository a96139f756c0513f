package record

import (
	"fmt"
	"slices"
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// flowOf tells, by line, what a program copies, computes and passes.
func flowOf(plan Plan) (flow []string) {
	for _, p := range plan.Points {
		for _, source := range p.Copies {
			flow = append(flow, fmt.Sprint(p.Line, " copies ", plan.Variables[source].Name))
		}
		if p.Computes {
			flow = append(flow, fmt.Sprint(p.Line, " computes"))
		}
	}
	for _, site := range plan.Calls {
		for parameter, argument := range site.Arguments {
			flow = append(flow, fmt.Sprint(site.Line, " passes ", plan.Variables[argument].Name, " as ", plan.Variables[parameter].Name))
		}
	}
	return flow
}

func TestAPlanKnowsTheCellsThatAreWrittenOut(t *testing.T) {
	const stores = "net[1][2] = net[0][1];\nnet[1][i] = 0;\nnet[1 + i][2] = 0;\nnet[3][1] += 1;\n"
	for language, text := range map[source.Language]string{
		source.CPP:        "int net[4][3]; void roll(int i) { " + stores + "}",
		source.Java:       "class Main { int[][] net; void roll(int i) { " + stores + "} }",
		source.Python:     stores + "net = i = []\n",
		source.JavaScript: "const net = []; function roll(i) { " + stores + "}",
	} {
		var cells [][]int
		for _, p := range planOf(syntax.Parse(language, text), Focus{}).Points {
			if p.Cell != nil {
				cells = append(cells, p.Cell)
			}
		}
		if fmt.Sprint(cells) != "[[1 2]]" {
			t.Errorf("%v: %v", language, cells)
		}
	}
}

func TestAPlanKnowsWhereValuesComeFrom(t *testing.T) {
	const braced = "void put(int at, int v) {\ngrid[at] = v;\ngrid[at] += v; }\nvoid play(int n) {\nint half = n / 2, more = n > 1;\nput(n - 1, half); }"
	want := []string{"2 copies v", "5 computes", "6 passes half as v"}
	for language, text := range map[source.Language]string{
		source.CPP:        "int grid[9]; " + braced,
		source.Java:       "class Main { int[] grid; " + braced + " }",
		source.Python:     "def put(at, v):\n    grid[at] = v\n    grid[at] += v\ndef play(n):\n    half, more = n // 2, n > 1\n    put(n - 1, half)\ngrid = []\n",
		source.JavaScript: "const grid = []; function put(at, v) {\ngrid[at] = v;\ngrid[at] += v; }\nfunction play(n) {\nconst half = n / 2, more = n > 1;\nput(n - 1, half); }",
	} {
		if got := flowOf(planOf(syntax.Parse(language, text), Focus{}).Plan); !slices.Equal(got, want) {
			t.Errorf("%v: %q", language, got)
		}
	}
}

func TestAPlanKnowsWhatPicksTheBest(t *testing.T) {
	const others = "\nbest += x;\nbest = maximum(best, x);\nbest = 1 + max(best, x);\n"
	for language, text := range map[source.Language]string{
		source.CPP:        "int best; void f(int x) { best = std::max(best, x - 1);" + others + "}",
		source.Java:       "class Main { int best; void f(int x) { best = Math.min(best, x - 1);" + others + "} }",
		source.Python:     "best = min(best, x - 1)" + others + "x = 0\n",
		source.JavaScript: "let best; function f(x) { best = Math.max(best, x - 1);" + others + "}",
	} {
		var lines []int
		for _, p := range planOf(syntax.Parse(language, text), Focus{}).Points {
			if p.Picks {
				lines = append(lines, p.Line)
			}
		}
		if !slices.Equal(lines, []int{1}) {
			t.Errorf("%v: %v", language, lines)
		}
	}
}
