package sandbox

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func TestAnInstallationNeverOpensTheUsersOwnFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no sandbox")
	}
	t.Setenv("HOME", "/nowhere/users/kim")
	for tool, want := range map[string]string{
		"/nowhere/jdk/bin/java":                   "/nowhere/jdk",
		"/nowhere/users/kim/.pyenv/3/bin/python3": "/nowhere/users/kim/.pyenv/3",
		"/nowhere/users/kim/bin/node":             "/nowhere/users/kim/bin/node",
		"/nowhere/users/kim/.local/bin/node":      "/nowhere/users/kim/.local/bin/node",
		"/nowhere/users/bin/node":                 "/nowhere/users/bin/node",
		"/nowhere/class/tools/node":               "/nowhere/class/tools/node",
		"/bin/no-such-tool":                       "/bin/no-such-tool",
	} {
		if got := Installation(tool); got != want {
			t.Errorf("%s: got %s, want %s", tool, got, want)
		}
	}
}

func TestALinkedToolIsReadWhereItIsInstalled(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	installed := filepath.Join(dir, "jdk")
	tool, link := filepath.Join(installed, "bin", "java"), filepath.Join(dir, "java")
	if err := os.MkdirAll(tool, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(tool, link); err != nil {
		t.Skip(err)
	}
	if got := Installation(link); got != installed {
		t.Errorf("got %s", got)
	}
}

func TestPoliciesMadeFromOneShareNoRights(t *testing.T) {
	base := &Policy{Read: append(make([]string, 0, 4), "compiler"), Write: []string{"build"}}
	first, second := base.With("first").Writing("run"), base.With("second")
	if !slices.Equal(first.Read, []string{"compiler", "first"}) || !slices.Equal(first.Write, []string{"run"}) {
		t.Errorf("got %v", first)
	}
	if !slices.Equal(second.Read, []string{"compiler", "second"}) || !slices.Equal(second.Write, []string{"build"}) {
		t.Errorf("got %v", second)
	}
	if none := (*Policy)(nil).With("first").Writing("run"); none != nil {
		t.Errorf("no sandbox has become %v", none)
	}
}
