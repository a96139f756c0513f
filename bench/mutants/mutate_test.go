package main

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyMutantsThatCompileAreKept(t *testing.T) {
	const source = "package main\n\nfunc less(a, b int) bool { return a < b }\n\nfunc main() {}\n"
	mutants, err := mutantsOf(source)
	if err != nil {
		t.Fatal(err)
	}
	var tests []string
	for _, m := range mutants {
		_, after, _ := strings.Cut(m.source, "return ")
		test, _, _ := strings.Cut(after, " }")
		tests = append(tests, test)
	}
	if want := []string{"a <= b", "a > b", "a != b", "b < b", "a < a"}; !slices.Equal(tests, want) {
		t.Errorf("%q", tests)
	}
}
