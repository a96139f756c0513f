package page_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
	findChromium(t)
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
	b.see("td", "Wrong answer||as if ")
	b.see("td", "noisy &amp; 'odd'.go|Runtime error|")
	b.see("pre", markup)
	b.see(".claim", "Your program acts as if")
	b.see(".bar strong", "By the rules|With the mistake|")
	b.look("report")
	b.click(".first")
	b.see(caption, "The start")
	b.click(".language")
	b.see("h1", "틀렸습니다")
	b.resize(390, 740)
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
	b.resize(390, 740)
	b.look("report-fix-narrow")
	if evaluate[bool](b, `(e => e.scrollWidth > e.clientWidth)(document.querySelector(".change"))`) {
		t.Error("the change is off the screen")
	}
	lines := strings.Count(fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[1].Path())), "\n")
	if shown := evaluate[int](b, `document.querySelector(".program .suspect").parentElement.children.length`); shown != lines {
		t.Errorf("%d lines are numbered, of %d", shown, lines)
	}
}

func TestReleasedPagesStillOpen(t *testing.T) {
	for page, want := range map[string][2]string{"report-v1.html": {".claim", "acts as if"}, "replay-v1.html": {place, "0 / "}} {
		openTab(t, "file:///"+strings.TrimPrefix(filepath.ToSlash(fixture.Root(t)), "/")+"/testdata/released/"+page).see(want[0], want[1])
	}
}

func TestTheTutorsPageSetsLearnersAgainstProblems(t *testing.T) {
	fixture.Need(t, "python3")
	dir, wrong := t.TempDir(), fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[1].Path()))
	for name, text := range map[string]string{
		"민지/백준/Gold/17837. 새로운 게임 2/새로운 게임 2.py": wrong,
		"서준/백준/Gold/17837. 새로운 게임 2/새로운 게임 2.py": fixture.Edit(wrong, fixture.Solutions[1].Fix),
		"서준/백준/Gold/17780. 새로운 게임/새로운 게임.py":     "print(-1",
	} {
		path := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	b := openWritten(t, 1, "test", dir, "--search-time=10m", "--report")
	b.see("th", "Learner|17780|17837|")
	b.see("th", "Line|")
	b.see("body", "as if red did not apply after a bounce")
	b.look("class")
	b.click(".language")
	b.click(".theme")
	b.resize(390, 740)
	b.look("class-narrow")
}

func TestTheDebugPageWalksBothWays(t *testing.T) {
	fixture.Need(t, "python3")
	const markup = `<img src=x onerror=console.error(1)>`
	path := filepath.Join(t.TempDir(), "mine.py")
	text := fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[1].Path()))
	if err := os.WriteFile(path, []byte(strings.Replace(text, "pieces = []", "pieces = []; note = '"+markup+"'", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	b := openWritten(t, 1, "debug", "newgame2", path, "-o")
	const place, current = ".walker .place", ".walker .current"
	b.see(".claim", "Your program is right until this move. Turn 2, piece 1")
	b.see(current, "stacks[nr][nc] += ")
	b.see(".walker figcaption", "stacks|stacks should become|")
	b.see(".numbers", markup)
	b.look("debug")
	b.focus(".walker .program")
	b.keys(kb.ArrowLeft)
	b.see(current, "del stacks")
	b.click(".last-pass")
	b.see(current, "for ")
	b.click(".walker .parting")
	b.click(".walker figure td")
	b.see(current, "stacks = [[[]")
	b.click(".walker .parting")
	b.focus(".walker figure td")
	b.keys(kb.ArrowDown + kb.ArrowDown + kb.ArrowRight + kb.Enter)
	b.see(current, "stacks[nr][nc] += ")
	b.keys(kb.Home)
	b.see(place, "1 / ")
	b.click(".walker .parting")
	b.click(".language")
	b.click(".theme")
	b.see(place, "21번째 줄")
	b.resize(390, 740)
	b.look("debug-narrow")
}

func TestTheDebugPageOpensAtTheDecidingTry(t *testing.T) {
	fixture.Need(t, "python3")
	const lamps = `people = list(map(int, input().split()))
best = 0
for left in range(6):
    for right in range(left + 1, 6):
        lit = 0
        for house in range(6):
            lit += people[house] * (min(abs(house - left), abs(house - right)) <= 1)
        best = max(best, lit)
print(best)
`
	problem, mine := t.TempDir(), t.TempDir()
	for path, text := range map[string]string{
		filepath.Join(problem, "correct.py"):   lamps,
		filepath.Join(problem, "generator.py"): "import random, sys\nrandom.seed(sys.argv[1])\nprint(*random.sample(range(1, 30), 6))\n",
		filepath.Join(mine, "mine.py"):         strings.Replace(lamps, "<= 1", "< 1", 1),
		filepath.Join(mine, "road.txt"):        "1 2 3 4 5 6\n",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	b := openWritten(t, 1, "debug", problem, filepath.Join(mine, "mine.py"), "--input", filepath.Join(mine, "road.txt"), "-o")
	b.see("body", "The right answer should come from your try 8 of 15 (left = 1, right = 4).")
	b.focus(".walker .program")
	b.keys(kb.Home)
	b.see(".walker .place", "1 / ")
	b.click(".walker .parting")
	b.see(".walker .current", "for right in")
	b.see(".numbers", "right = 4")
}
