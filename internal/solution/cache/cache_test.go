package cache

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
)

func filled(text string) func(string) error {
	return func(dir string) error { return os.WriteFile(filepath.Join(dir, "file"), []byte(text), 0o600) }
}

func TestAnEntryIsMadeOnceAndTheOldestGo(t *testing.T) {
	t.Setenv("GRIDSIM_CACHE", t.TempDir())
	defer func(old int64) { mostBytes = old }(mostBytes)
	mostBytes = 250_000
	big := strings.Repeat("x", 100_000)
	first := Make("first", filled(big))
	if again := Make("first", filled("other")); again != first || Make("failing", func(string) error { return os.ErrInvalid }) != "" {
		t.Fatal(first, again)
	}
	into := t.TempDir()
	if !Restore("first", into) || fixture.Read(t, filepath.Join(into, "file")) != big || Restore("failing", into) {
		t.Error("the wrong thing is restored")
	}
	if err := os.Chtimes(first, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	Make("second", filled(big))
	Make("third", filled(big))
	if Find("first") != "" || Find("second") == "" || Find("third") == "" {
		t.Error("the cap took the wrong entry")
	}
}

func TestACacheThatCannotBeWrittenOnlyMisses(t *testing.T) {
	t.Setenv("GRIDSIM_CACHE", os.DevNull)
	if Make("key", filled("x")) != "" || Restore("key", t.TempDir()) || Key("a", "bc") == Key("ab", "c") {
		t.Error("an entry came from nowhere")
	}
}
