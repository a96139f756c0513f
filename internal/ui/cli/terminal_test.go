//go:build unix

package cli

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"example.com/gridsim/internal/fixture"
)

// terminal is a shell command running on a pseudo-terminal with an emulated screen.
type terminal struct {
	t      *testing.T
	cmd    *exec.Cmd
	pty    *os.File
	screen *vt.SafeEmulator
}

func openTerminal(t *testing.T, command string) *terminal {
	t.Helper()
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = fixture.Root(t)
	cmd.Env = append(os.Environ(), "TERM=xterm-256color", "LC_ALL=C.UTF-8")
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 100, Rows: 30})
	if err != nil {
		t.Fatal(err)
	}
	term := &terminal{t, cmd, file, vt.NewSafeEmulator(100, 30)}
	go func() { _, _ = io.Copy(term.screen, file) }()
	go func() { _, _ = io.Copy(file, term.screen) }() // the emulator's answers to queries
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		file.Close()
		_ = cmd.Wait()
	})
	return term
}

func (term *terminal) press(keys string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

// await waits until the screen shows the text.
func (term *terminal) await(text string) {
	term.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		screen := ansi.Strip(term.screen.Render())
		if strings.Contains(screen, text) {
			return
		}
		if time.Now().After(deadline) {
			term.t.Fatalf("the screen never showed %q:\n%s", text, screen)
		}
	}
}

func TestSolveAnswersAPasteWithoutEndOfFile(t *testing.T) {
	for paste, answer := range map[string]string{
		"1\n2\n0 3\n0 0\n":                  "#1 3",
		"2\n0 3\n0 0\n":                     "#1 3",
		"1 2 0 3 0 0\n":                     "#1 3",
		"1\n2\n0 3\n0 0\nexpected output\n": "#1 3",
		"1\n2\n0 x\n0 0\n":                  "line 3: expected",
	} {
		term := openTerminal(t, `gridsim solve pinball; echo done; read next; echo "next=[$next]"`)
		term.await("waiting for the input")
		term.press(paste)
		term.await(answer)
		term.await("done")
		term.press("\n")
		term.await("next=[]") // nothing of the paste is left for the shell
	}
}

func TestPlayerOnATerminalWithPipedInput(t *testing.T) {
	for _, quit := range []string{"q", "\x03"} {
		term := openTerminal(t, `before=$(stty -g); cat examples/newgame2.txt | gridsim replay newgame2 --lang ko
			echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored`)
		term.await("0/27단계")
		term.press("\x1b[C")
		term.await("1턴, 1번 말")
		term.press("4\r")
		term.await("4턴, 1번 말")

		term.screen.Resize(30, 20)
		if err := pty.Setsize(term.pty, &pty.Winsize{Cols: 30, Rows: 20}); err != nil {
			t.Fatal(err)
		}
		term.await("wasd")
		term.press("++++ ")
		term.await("27/27단계")

		term.press(quit)
		term.await("exit 0")
		term.await("restored")
		if term.screen.IsAltScreen() {
			t.Error("still on the alternate screen")
		}
	}
}

func TestServeNamesABusyPortAndStopsOnCtrlC(t *testing.T) {
	term := openTerminal(t, `trap : INT; gridsim serve --port 0 --no-open; echo "exit $?"`)
	term.await("Ctrl-C stops it")
	port := regexp.MustCompile(`127\.0\.0\.1:(\d+)`).FindStringSubmatch(ansi.Strip(term.screen.Render()))[1]
	second := openTerminal(t, `gridsim serve --no-open --port `+port+`; echo "exit $?"`)
	second.await("port " + port + " is in use")
	second.await("exit 2")
	term.press("\x03")
	term.await("exit 0")
}

func TestCtrlCEndsATestAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	term := openTerminal(t, `trap : INT; TMPDIR=`+dir+` gridsim test newgame -- sleep 600; echo "exit $?"`)
	term.await("sleep 600")
	term.press("\x03")
	term.await("interrupted")
	term.await("exit 2")
	if left, err := os.ReadDir(dir); len(left) > 0 || err != nil {
		t.Error(left, err)
	}
}

func TestWatchFollowsSavesOfEveryKind(t *testing.T) {
	fixture.Need(t, "python3")
	s, dir := fixture.Solutions[1], t.TempDir()
	wrong, path := fixture.Read(t, filepath.Join(fixture.Root(t), s.Path())), filepath.Join(dir, "a.py")
	save := func(text string) {
		if err := errors.Join(os.WriteFile(path+"~", []byte(text), 0o600), os.Rename(path+"~", path)); err != nil {
			t.Fatal(err)
		}
	}
	save(wrong)
	term := openTerminal(t, `trap : INT; TMPDIR=`+dir+` gridsim test newgame2 --watch --no-diagnosis `+path+`; echo "exit $?"`)
	term.await("Waiting for the next save")
	save(wrong + "# again\n")
	term.await("still fails")
	save("while True: pass\n") // which the next save outdates
	save("def (\n")
	term.await("Compile error")
	save(fixture.Edit(wrong, s.Fix))
	term.await("now passes")
	term.await("Accepted")
	term.press("\x03")
	term.await("exit 0")
	if left, err := os.ReadDir(dir); len(left) != 1 || err != nil {
		t.Error(left, err)
	}
}

func TestWatchTakesInANewPair(t *testing.T) {
	fixture.Need(t, "python3")
	dir := fixture.Folder(t, map[string]string{"test/1.in": "1\n", "test/1.out": "1\n", "a.py": "print(1)\n"})
	term := openTerminal(t, "cd "+dir+"; exec gridsim test . a.py --watch --no-diagnosis")
	term.await("Waiting for the next save")
	for _, file := range [][2]string{{"test/2.in", "2\n"}, {"test/2.out", "2\n"}, {"a.py", "print(1) # again\n"}} {
		fixture.Write(t, filepath.Join(dir, file[0]), file[1])
	}
	term.await("expected 2, got 1")
}

func TestAnInterruptedClassKeepsEveryResult(t *testing.T) {
	fixture.Need(t, "python3")
	dir := fixture.Folder(t, map[string]string{
		"p/1.in": "1\n", "p/1.out": "1\n", "hw/ann/main.py": "import util\n", "hw/ann/util.py": "print(2)\n", "hw/bob/main.py": "print(1)\n",
	})
	term := openTerminal(t, "cd "+dir+`; trap : INT; for run in 1 2; do
		gridsim test p hw -j 1 --search-time 0 --time-limit 100 --csv m.csv --reports fb; echo "run $run: $?"; read go; done`)
	term.await("run 1: 1")
	page := fixture.Read(t, filepath.Join(dir, "fb", "bob.html"))
	fixture.Write(t, filepath.Join(dir, "hw/ann/util.py"), "print(1)\n")
	fixture.Write(t, filepath.Join(dir, "hw/bob/main.py"), "while True: pass\n")
	term.press("\r")
	for began := time.Now(); strings.Contains(fixture.Read(t, filepath.Join(dir, "m.csv")), "wrong-answer"); {
		if time.Since(began) > time.Minute {
			t.Fatal("the first result is never written")
		}
		time.Sleep(20 * time.Millisecond)
	}
	term.press("\x03")
	term.await("run 2: 2")
	if sheet := fixture.Read(t, filepath.Join(dir, "m.csv")); strings.Count(sheet, ",accepted,") != 2 || fixture.Read(t, filepath.Join(dir, "fb", "bob.html")) != page {
		t.Error(sheet)
	}
}

func TestCtrlCInTheSearchKeepsTheVerdict(t *testing.T) {
	fixture.Need(t, "python3")
	term := openTerminal(t, `trap : INT; gridsim test pinball examples/wrong/pinball/edge_cell_skipped.py --search-time 10m; echo "exit $?"`)
	term.await("edits tried")
	term.press("\x03")
	term.await("interrupted after")
	term.await("This loop does not end")
	term.await("exit 1")
}
