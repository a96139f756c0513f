package reduce

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestShrinksWithoutKnowingTheFormat(t *testing.T) {
	for name, c := range map[string]struct {
		text, want string
		// legal stands for the validator, and fails for the solution.
		legal, fails func(table) bool
	}{
		"a square grid": {
			"3\n0 1 0\n1 1 7\n0 0 1\n", "1\n7\n",
			func(t table) bool { return len(t) > 1 && t[0][0] == fmt.Sprint(len(t)-1) && isGrid(t[1:], len(t)-1) }, holds("7"),
		},
		"a grid of letters with a border, and a place on it": {
			"4 5\n3 4\n#####\n#...#\n#..x#\n#####\n", "3 3\n2 2\n###\n#x#\n###\n",
			func(t table) bool {
				var rows, cols, r, c int
				_, err := fmt.Sscan(t.String(), &rows, &cols, &r, &c)
				if err != nil || len(t) != rows+2 || r < 1 || r > rows || c < 1 || c > cols || slices.ContainsFunc(t[2:], func(l []string) bool { return len(l[0]) != cols }) {
					return false
				}
				return t[r+1][0][c-1] == 'x' && strings.Trim(t[2][0]+t[rows+1][0]+t[r+1][0][:1]+t[r+1][0][cols-1:], "#") == ""
			}, func(table) bool { return true },
		},
		"cases": {
			"3\n2\n5 6\n3\n1 7 2\n2\n4 4\n", "1\n1\n7\n",
			func(t table) bool {
				for i := 2; i < len(t); i += 2 {
					if t[i-1][0] != fmt.Sprint(len(t[i])) {
						return false
					}
				}
				return len(t)%2 == 1 && t[0][0] == fmt.Sprint(len(t)/2)
			}, holds("7"),
		},
	} {
		got := Text(t.Context(), c.text, func(texts []string) int {
			return slices.IndexFunc(texts, func(text string) bool { return c.legal(parse(text)) && c.fails(parse(text)) })
		})
		if got != c.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func isGrid(t table, n int) bool {
	return !slices.ContainsFunc(t, func(line []string) bool { return len(line) != n })
}

func holds(word string) func(table) bool {
	return func(t table) bool { return slices.Contains(slices.Concat(t[1:]...), word) }
}

func FuzzText(f *testing.F) {
	f.Add("2 3 1\n1 2 3\n4 5 6\nUD\n")
	f.Add("2\n\n9999999999999999999 -4\n1\n")
	f.Fuzz(func(t *testing.T, text string) {
		text = text[:min(len(text), 200)]
		if got := Text(t.Context(), text, func(texts []string) int { return len(texts)/2 - 1 }); len(got) > len(text) {
			t.Errorf("%q grew to %q", text, got)
		}
	})
}
