package page_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/rogpeppe/go-internal/testscript"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/ui/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridsim": func() { os.Exit(cli.Run(os.Args[1:])) }})
}

// openWritten runs a command line that ends in the flag for a page, and opens that page from disk.
func openWritten(t *testing.T, code int, args ...string) *tab {
	t.Helper()
	findBrowser(t)
	path := filepath.Join(t.TempDir(), "한글 page.html")
	if got := cli.Run(append(args, path, "--lang", "en")); got != code {
		t.Fatalf("exit %d", got)
	}
	return openTab(t, "file:///"+strings.TrimPrefix(filepath.ToSlash(path), "/"))
}

func TestReplayPage(t *testing.T) {
	b := openWritten(t, 0, "replay", "pinball", filepath.Join(fixture.Root(t), "examples", "pinball.txt"), "--zero-based", "--start", "0,0,right", "-o")
	b.see(caption, "The ball starts on (0,0)")
	b.keys(kb.End)
	b.see(caption, "ended the game")
	b.look("alone-replay")
}

func TestReportPage(t *testing.T) {
	const markup = `</script><img src=x onerror=console.error(1)>`
	dir := t.TempDir()
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "examples", "right", "newgame2", "main.go"))
	args := []string{"test", "newgame2"}
	for _, file := range [][2]string{
		{"wrong.go", strings.Replace(right, "== red", "== red && len(moving) > 10", 1)},
		{"noisy &amp; 'odd'.go", "package main\nfunc main() { panic(`" + markup + "`) }"},
		{"right.go", right},
	} {
		args = append(args, filepath.Join(dir, file[0]))
		if err := os.WriteFile(args[len(args)-1], []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	b := openWritten(t, 1, append(args, "--report")...)
	b.see("td", "Wrong answer|as if ")
	b.see("td", "noisy &amp; 'odd'.go|Runtime error|")
	b.see("pre", markup)
	b.see(".claim", "Your program acts as if")
	b.see(".bar strong", "By the rules|With the mistake|")
	b.look("report")
	b.click(".first")
	b.see(caption, "The start")
	b.click(".language")
	b.see("h1", "틀렸습니다")
	b.do(chromedp.EmulateViewport(360, 740))
	b.look("report-narrow")
}

func TestReportMarksTheLineAndFoldsTheFix(t *testing.T) {
	fixture.Need(t, "python3")
	b := openWritten(t, 1, "test", "newgame2", filepath.Join(fixture.Root(t), fixture.Solutions[1].Path()), "--fix", "--search-time=10m", "--report")
	b.see(".program .suspect", "carry(i, nr, nc, False)")
	if evaluate[bool](b, `document.querySelector(".added").checkVisibility()`) {
		t.Error("the fix is not folded away")
	}
	b.click("summary")
	b.see(".added", "board[nr][nc] == 1")
	b.look("report-fix")
}

func TestReleasedPagesStillOpen(t *testing.T) {
	for page, want := range map[string][2]string{"report-v1.html": {".claim", "acts as if"}, "replay-v1.html": {place, "0 / "}} {
		openTab(t, "file:///"+strings.TrimPrefix(filepath.ToSlash(fixture.Root(t)), "/")+"/testdata/released/"+page).see(want[0], want[1])
	}
}
