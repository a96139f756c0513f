package maker

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
)

// validator wants different numbers, and a word as long as there are numbers.
const validator = `#include "testlib.h"
#include <set>
int main(int argc, char* argv[]) {
    registerValidation(argc, argv);
    int n = inf.readInt(2, 5000, "N");
    inf.readEoln();
    std::set<int> seen;
    for (int i = 0; i < n; i++) {
        if (i > 0) inf.readSpace();
        ensuref(seen.insert(inf.readInt(-9000, 9000, "A_i")).second, "twice");
    }
    inf.readEoln();
    std::string word = inf.readToken("[ab]+", "word");
    ensuref((int)word.size() == n, "length");
    inf.readEoln();
    inf.readEof();
}
`

func build(t *testing.T) *Maker { return buildFrom(t, validator) }

func buildFrom(t *testing.T, validator string) *Maker {
	fixture.Need(t, "g++")
	path, header := filepath.Join(t.TempDir(), "validator.cpp"), filepath.Join(t.TempDir(), "testlib.h")
	for name, text := range map[string]string{path: validator, header: Header()} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	program, err := solution.Build(t.Context(), path, solution.Options{Terms: judge.Baekjoon(time.Second, 512<<20), Header: header, Alone: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { program.Close() })
	return &Maker{Program: program}
}

// sizeOf holds an input to the validator's rules, and returns its N.
func sizeOf(t *testing.T, text string) int {
	t.Helper()
	lines := strings.Split(text, "\n")
	n, _ := strconv.Atoi(lines[0])
	if len(lines) != 4 || len(slices.Compact(slices.Sorted(strings.FieldsSeq(lines[1])))) != n || len(lines[2]) != n || strings.Trim(lines[2], "ab") != "" {
		t.Fatalf("this is not legal: %.200q", text)
	}
	return n
}

func TestAValidatorMakesItsOwnInputs(t *testing.T) {
	m := build(t)
	small := m.Small(t.Context(), 0, 20)
	if len(small) < 10 || sizeOf(t, small[0].Text) != 2 {
		t.Fatalf("got %v", small)
	}
	for _, made := range small {
		sizeOf(t, made.Text)
	}
	for share, want := range map[float64]int{1: 5000, 0.1: 500} {
		large, found := m.Large(t.Context(), choice.Recipe{Share: share})
		if !found || sizeOf(t, large.Text) != want || large.Sizes()[0].Name != "N" {
			t.Errorf("a share of %v gives %v", share, large.Outline)
		}
	}
	if got := m.Outline(t.Context(), "2\n5 7\nab\n").Legend().EN; got != "line 1: N; line 2: A_i; line 3: word" {
		t.Errorf("the legend is %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("size 2 5 N\nline N\ntext 2\n2\ntext 99\ncut short")
	f.Fuzz(func(t *testing.T, answer string) {
		for _, made := range parse(answer) {
			if !strings.Contains(answer, made.Text) {
				t.Errorf("%q is made up", made.Text)
			}
		}
	})
}

func TestSomeSmallBoardsAreTallAndSomeWide(t *testing.T) {
	m := buildFrom(t, `#include "testlib.h"
int main(int argc, char* argv[]) {
    registerValidation(argc, argv);
    int rows = inf.readInt(3, 50, "R");
    inf.readSpace();
    int columns = inf.readInt(3, 50, "C");
    inf.readEoln();
    for (int i = 0; i < rows; i++) {
        inf.readInts(columns, 0, 9, "A");
        inf.readEoln();
    }
    inf.readEof();
}
`)
	tall, wide := 0, 0
	for _, made := range m.Small(t.Context(), 0, 30) {
		rows, columns := made.Heads[0].Value, made.Heads[1].Value
		if rows >= 3*columns && rows >= 15 {
			tall++
		}
		if columns >= 3*rows && columns >= 15 {
			wide++
		}
	}
	if tall == 0 || wide == 0 {
		t.Errorf("%d are tall, and %d wide", tall, wide)
	}
}
