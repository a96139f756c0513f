package judge

import (
	"testing"
	"time"
)

func TestEachLanguageGetsItsAllowance(t *testing.T) {
	terms := Baekjoon(time.Second, 128<<20)
	for _, c := range []struct {
		language  string
		runtime   Runtime
		megabytes int64
	}{{"C++", Native, 128}, {"Rust", Native, 144}, {"Go", Go, 640}, {"Python", Python, 288}, {"PyPy", Python, 384}, {"Java", JVM, 272}, {"", Unknown, 256}} {
		if got := terms.MemoryFor(c.language, c.runtime) >> 20; got != c.megabytes {
			t.Errorf("%s gets %d MB", c.language, got)
		}
	}
	if stack := Baekjoon(time.Second, 1<<30).Stack; stack != 1<<30 {
		t.Error(stack)
	}
}
