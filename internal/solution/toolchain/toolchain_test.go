package toolchain

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/solution/source"
)

func TestPrerequisitesAreReadAsMakeWould(t *testing.T) {
	got := prerequisites("a.o: a.c /usr/x.h \\\n /my\\ files/y\\#.h C:\\z.h\n\nx.h:\n")
	if want := []string{"a.c", "/usr/x.h", "/my files/y#.h", `C:\z.h`}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestAllThatGoesIntoABuildIsInItsKey(t *testing.T) {
	key := func(text, beside string, mode Mode) string {
		c := &source.Copy{Name: "a.c", Text: text, Beside: map[string]string{"a.h": beside}}
		return (&job{Job: Job{Copy: c, Mode: mode}, Tool: &Tool{}}).buildKey("cc {mode} {source}")
	}
	keys := []string{key("a", "b", Judged), key("A", "b", Judged), key("a", "B", Judged), key("a", "b", Quick)}
	t.Setenv("CPATH", "/elsewhere")
	keys = append(keys, key("a", "b", Judged))
	if len(slices.Compact(slices.Sorted(slices.Values(keys)))) != len(keys) {
		t.Error(keys)
	}
}

func TestALanguageIsKnownByItsExtension(t *testing.T) {
	for path, want := range map[string]string{"a.CPP": "C++", "풀이.py": "Python", "a.mjs": "Node.js", "Main.java.txt": ""} {
		if l, err := LanguageOf(path, false); l.Name != want || (err == nil) != (want != "") {
			t.Error(path, l.Name, err)
		}
	}
}

func TestTheStackIsSetWhereEachSystemTakesIt(t *testing.T) {
	got := slices.Concat(linkerStack("linux", 16, false, "-"), linkerStack("darwin", 16, false, "-"), linkerStack("windows", 16, true, "-"))
	if !slices.Equal(got, []string{"--stack_size,0x10", "-/STACK:16"}) {
		t.Error(got)
	}
}
