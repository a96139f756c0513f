package cache

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
)

func filled(text string, reads ...string) func(string) ([]string, error) {
	return func(dir string) ([]string, error) {
		return reads, os.WriteFile(filepath.Join(dir, "file"), []byte(text), 0o600)
	}
}

func TestAnEntryIsMadeOnceAndTheOldestGo(t *testing.T) {
	t.Setenv("GRIDSIM_CACHE", t.TempDir())
	defer func(old int64) { mostBytes = old }(mostBytes)
	mostBytes = 250_000
	big := strings.Repeat("x", 100_000)
	first := Make("first", filled(big))
	if again := Make("first", filled("other")); again != first || Make("failing", func(string) ([]string, error) { return nil, os.ErrInvalid }) != "" {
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

func TestADamagedOrOutdatedEntryIsMadeAgain(t *testing.T) {
	t.Setenv("GRIDSIM_CACHE", t.TempDir())
	header := filepath.Join(t.TempDir(), "header.h")
	for name, damage := range map[string]func(dir string) error{
		"truncated":   func(dir string) error { return os.Truncate(filepath.Join(dir, "file"), 1) },
		"overwritten": func(dir string) error { return os.WriteFile(filepath.Join(dir, "file"), []byte("odd"), 0o600) },
		"lost":        func(dir string) error { return os.Remove(filepath.Join(dir, "file")) },
		"unsealed":    func(dir string) error { return os.Remove(filepath.Join(dir, manifestName)) },
		"outdated":    func(string) error { return os.WriteFile(header, []byte("2"), 0o600) },
	} {
		fixture.Write(t, header, "1")
		if err := damage(Make(name, filled("old", header))); err != nil {
			t.Fatal(err)
		}
		if Restore(name, t.TempDir()) {
			t.Error(name, "is restored")
		}
		if got := fixture.Read(t, filepath.Join(Make(name, filled("new")), "file")); got != "new" {
			t.Error(name, got)
		}
	}
}

func TestALinkIsNeverStored(t *testing.T) {
	t.Setenv("GRIDSIM_CACHE", t.TempDir())
	dir, secret := t.TempDir(), filepath.Join(t.TempDir(), "secret")
	fixture.Write(t, secret, "secret")
	if err := os.Symlink(secret, filepath.Join(dir, "a.class")); err != nil {
		t.Skip(err)
	}
	Store("key", dir, nil, "*.class")
	if Find("key") != "" {
		t.Error("the link was followed")
	}
}
