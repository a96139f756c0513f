//go:build unix

package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	shownBlock = regexp.MustCompile("(?s)<!-- output of: (.*?) -->\n```text\n(.*?)```")
	localLink  = regexp.MustCompile(`\]\(([^):#]+)[#)]`)
	// How many answers are gathered may vary with the machine's speed.
	answerCount = regexp.MustCompile(`all \d+ of|답 \d+개|[\d,]+ new ones|새 입력 [\d,]+개`)
)

func TestManualCommandsRunAndLinksLead(t *testing.T) {
	fixture.Need(t)
	root, ran := fixture.Root(t), map[string]bool{}
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	for _, page := range append(pages, filepath.Join(root, "README.md"), filepath.Join(root, "README.ko.md")) {
		text := fixture.Read(t, page)
		for _, link := range localLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Error(page, err)
			}
		}
		for _, shown := range shownBlock.FindAllStringSubmatch(text, -1) {
			t.Run(shown[1], func(t *testing.T) {
				if got := runAsReader(t, shown[1]+" "+patient); !strings.HasSuffix(answerCount.ReplaceAllString(got, ""), answerCount.ReplaceAllString(shown[2], "")) {
					t.Errorf("%s shows other output than\n%s", page, got)
				}
			})
		}
		for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
			for line := range strings.Lines(block[1]) {
				command, _, _ := strings.Cut(line, " #")
				command = strings.TrimSpace(command)
				if !ran[command] && !strings.HasPrefix(command, "go test ") {
					ran[command] = true
					t.Run(command, func(t *testing.T) { runAsReader(t, command) })
				}
			}
		}
	}
}

// runAsReader runs a command beside a copy of the examples. Only a wrong solution may make it fail.
func runAsReader(t *testing.T, command string) string {
	t.Helper()
	if command == "gridsim serve" {
		openTerminal(t, "exec "+command+" --port 0 --no-open").await("The playground is at")
		return ""
	}
	for _, s := range fixture.Solutions {
		if _, err := exec.LookPath(s.Tool); err != nil && strings.Contains(command, filepath.Ext(s.File)) {
			fixture.Missing(t, s.Tool)
		}
	}
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "LC_ALL=C", "GOBIN="+t.TempDir())
	if strings.HasPrefix(strings.TrimPrefix(command, "CGO_ENABLED=0 "), "go ") {
		cmd.Dir = fixture.Root(t)
	} else if err := os.CopyFS(filepath.Join(cmd.Dir, "examples"), os.DirFS(filepath.Join(fixture.Root(t), "examples"))); err != nil {
		t.Fatal(err)
	}
	output, err := cmd.CombinedOutput()
	exit, failed := errors.AsType[*exec.ExitError](err)
	if strings.Contains(command, "examples/wrong") != (err != nil) || failed && exit.ExitCode() != exitNo {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}
