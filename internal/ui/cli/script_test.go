package cli

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/gridsim/internal/fixture"
)

var update = flag.Bool("update", false, "rewrite the expected files in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridsim": func() { os.Exit(Run(os.Args[1:])) }})
}

func TestScripts(t *testing.T) {
	root := fixture.Root(t)
	goCache, _ := exec.Command("go", "env", "GOCACHE").Output() // without Go, the scripts that need it are skipped
	builds := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "C")
			env.Setenv("GOCACHE", strings.TrimSpace(string(goCache))) // so that Go solutions build quickly
			env.Setenv("GRIDSIM_CACHE", builds)
			env.Values["test"] = env.T()
			env.Setenv("CASES", filepath.Join(root, "testdata", "cases"))
			return os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS(filepath.Join(root, "examples")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "needs": needs},
	})
}

// needs TOOL... is fixture.Need.
func needs(ts *testscript.TestScript, _ bool, tools []string) {
	fixture.Need(ts.Value("test").(testing.TB), tools...)
}

// exits CODE COMMAND... runs a command and checks its exact exit code. Exit 2
// must leave standard output empty.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] || code == exitFailed && ts.ReadFile("stdout") != "" {
		ts.Fatalf("exit %d, want %s, with output %q", code, args[0], ts.ReadFile("stdout"))
	}
}
