package warm

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/source"
)

func copyOf(language source.Language, text string) *source.Copy {
	return (&source.File{Path: "solution", Language: language, Text: text}).Adapt(text, judge.Terms{})
}

func TestOnlyCodeThatAHelperCannotStandInForIsATrap(t *testing.T) {
	java := func(body string) string { return "class Main { public static void main(String[] a) { " + body + " } }" }
	for _, c := range []struct {
		language   source.Language
		text, want string
	}{
		{source.Python, "import sys, heapq as h\nprint('exec')  # import os", ""},
		{source.Python, "from threading import Thread", "import threading"},
		{source.Python, "import sys\nsys.stdout = None", "stdout = "},
		{source.Java, java(`System.out.println("Thread"); /* Timer */`), ""},
		{source.Java, java(`new Thread().start();`), "Thread"},
		{source.JavaScript, `console.log(require("fs").readFileSync(0).length);`, ""},
		{source.JavaScript, `setTimeout(() => console.log(1));`, "setTimeout"},
		{source.JavaScript, `require("os");`, "require"},
	} {
		if got := Trap(c.language, copyOf(c.language, c.text)); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestEveryFormOfImportIsSeen(t *testing.T) {
	plain, others := Imports(copyOf(source.Python, "import sys, os.path as p; import math\ndef f():\n    from collections import deque, Counter\n    import random"))
	if !slices.Equal(plain, []string{"sys", "math", "collections"}) || !slices.Equal(others, []string{"os.path", "random"}) {
		t.Errorf("got %v and %v", plain, others)
	}
}
