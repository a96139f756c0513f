package folder

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/lang"
)

const snakeReference = `#include <cstdio>
int apple[102][102], entered[102][102];
char turn[10002];
int main() {
    int n, k, r, c;
    scanf("%d %d", &n, &k);
    while (k--) { scanf("%d %d", &r, &c); apple[r][c] = 1; }
    scanf("%d", &k);
    while (k--) { scanf("%d", &r); scanf(" %c", &turn[r]); }
    int dr = 0, dc = 1, length = 1, second = 0;
    r = c = entered[1][1] = 1;
    while (true) {
        second++;
        r += dr, c += dc;
        if (r < 1 || c < 1 || r > n || c > n || (entered[r][c] && entered[r][c] > second - length)) break;
        entered[r][c] = second + 1;
        length += apple[r][c];
        apple[r][c] = 0;
        int old = dr;
        if (second <= 10000 && turn[second] == 'D') dr = dc, dc = -old;
        if (second <= 10000 && turn[second] == 'L') dr = -dc, dc = old;
    }
    printf("%d\n", ANSWER);
}
`

const boardsUpToSix = `#include <cstdio>
int main() { int n; return scanf("%d", &n) != 1 || n > 6; }
`

func TestAFolderBorrowsTheInputsOfItsNamesake(t *testing.T) {
	fixture.Need(t, "g++")
	for _, c := range []struct {
		why, name, answer, validator string
		borrows                      bool
	}{
		{"the same problem", "3190", "second", boardsUpToSix, true},
		{"an answer that differs now and then", "snake", "second + (n == 5)", boardsUpToSix, true},
		{"another problem", "3190", "second + (n != 5)", boardsUpToSix, false},
		{"another name", "worm", "second", boardsUpToSix, false},
		{"no validator", "3190", "second", "", false},
	} {
		files := map[string]string{c.name + "/correct.cpp": strings.Replace(snakeReference, "ANSWER", c.answer, 1), c.name + "/1.in": "2\n0\n1\n1 D\n"}
		if c.validator != "" {
			files[c.name+"/validator.cpp"] = c.validator
		}
		layout, err := Read(filepath.Join(fixture.Folder(t, files), c.name))
		if err != nil {
			t.Fatal(err)
		}
		p := Open(t.Context(), layout, Options{Note: func(note lang.Text) { t.Errorf("%s: %s", c.why, note.EN) }})
		t.Cleanup(p.Close)
		suite, err := p.Suite(t.Context(), 1)
		if err != nil || (len(suite.Trials) > 1) != c.borrows {
			t.Fatalf("%s: %d inputs, %v", c.why, len(suite.Trials), err)
		}
		for _, trial := range suite.Trials {
			var size int
			_, _ = fmt.Sscan(trial.Input.Text(), &size)
			if size > 6 || size == 5 && c.answer != "second" {
				t.Errorf("%s: it has borrowed %q", c.why, trial.Input.Text())
			}
		}
	}
}
