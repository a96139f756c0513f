package crash

import "testing"

func TestLastWordsGiveTheLineAndTheCause(t *testing.T) {
	for stderr, want := range map[string]struct {
		line      int
		cause     string
		undefined bool
	}{
		"File \"a (1).x\", line 9\nFile \"a (1).x\", line 3\nKeyError: 7":                  {3, "the key 7 is not there", false},
		"a (1).x:4:2: runtime error: index 5 out of bounds for type 'int [3]'":             {4, "index 5 in an array of 3", true},
		"a (1).x:6: runtime error: reads the unset variable best":                          {6, "it reads best before that is given a value", true},
		"AddressSanitizer: stack-overflow\n#0 in f a (1).x:8":                              {8, "calls nest too deep for the stack", false},
		"other.x:4:2: runtime error: signed integer overflow: 1 + 2 cannot be represented": {0, "1 + 2 does not fit its type (long long holds up to 9 × 10^18)", false},
	} {
		if got := In("dir/a (1).x", stderr); got.Line != want.line || got.Cause.EN != want.cause || got.Undefined != want.undefined {
			t.Errorf("%s: %+v", stderr, got)
		}
	}
}

func TestLikeWordsOfTwoLanguagesGiveTheirOwnCauses(t *testing.T) {
	const (
		asList    = "a value of type int is used as if it were a list"
		misread   = "what it reads is not laid out as it expects"
		tooMany   = "ValueError: too many values to unpack (expected 2)"
		undefined = "it uses a value that is undefined, mostly after an index out of range"
	)
	for stderr, want := range map[string]string{
		"TypeError: 'int' object is not iterable":                asList,
		"TypeError: argument of type 'int' is not iterable":      asList,
		"TypeError: cannot unpack non-iterable int object":       asList,
		"TypeError: 'int' object is not subscriptable":           asList,
		"TypeError: 'NoneType' object is not iterable":           "it uses a value that is not there (null or None)",
		"TypeError: b[1] is not iterable":                        undefined,
		"TypeError: 'list' object is not callable":               "a value of type list is called as if it were a function",
		"ValueError: max() arg is an empty sequence":             "it takes the max of nothing",
		"  r, c = map(int, input().split())\n  ^^^^\n" + tooMany: misread,
		"  r, c = line.split()\r\n" + tooMany:                    misread,
		"  r, c = spread(q)\n  ^^^^\n" + tooMany:                 "there are more values, or fewer, than names to take them",
	} {
		if got := In("a.x", stderr).Cause.EN; got != want {
			t.Errorf("%s: %s", stderr, got)
		}
	}
}
