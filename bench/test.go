package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/fixture"
)

// result is what the benchmarks read of test --json.
type result struct {
	Verdict, Message, Error string
	Counterexample          *struct{ Input string }
	Suspects                []struct{ Line int }
	Fix                     *struct{ Patch string }
	seconds                 float64
	stderr                  string
}

// test runs one gridsim test. The Verdict is empty if it could not be done.
func test(gridsim string, args ...string) (r result) {
	var stderr strings.Builder
	cmd := exec.Command(gridsim, slices.Concat([]string{"test", "--json", "--lang", "en"}, args)...)
	cmd.Stderr = &stderr
	began := time.Now()
	output, _ := cmd.Output() // the verdict says more than the exit code
	_ = json.Unmarshal(output, &r)
	r.seconds, r.stderr = time.Since(began).Seconds(), strings.TrimSpace(stderr.String())
	return r
}

func (r result) pointsAt(lines []int) bool {
	return slices.ContainsFunc(r.Suspects, func(s struct{ Line int }) bool { return slices.Contains(lines, s.Line) })
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// unseen writes a source file that no cache has seen.
func (w *workshop) unseen(name, text string) (string, error) {
	comment := "//"
	if filepath.Ext(name) == ".py" {
		comment = "#"
	}
	return w.write(name, fmt.Appendln([]byte(text), comment, time.Now().UnixNano()))
}

// benchTest times the example solutions, as they are and mended, against an earlier commit.
func benchTest(w *workshop) error {
	old, err := w.buildCommit(*against)
	if err != nil {
		return err
	}
	fmt.Printf("\n| Solution | | %s | Now | Ratio | With the line | Ratio |\n|---|---|--:|--:|--:|--:|--:|\n", *against)
	for i, s := range append(fixture.Solutions[:1:1], fixture.Solutions...) {
		wrong, err := os.ReadFile(s.Path())
		if err != nil {
			return err
		}
		name := s.Game + ", " + s.File
		if i == 0 {
			wrong, name = append([]byte("#include <bits/stdc++.h>\n"), wrong...), name+" with bits/stdc++.h"
		}
		if !regexp.MustCompile(*only).MatchString(name) {
			continue
		}
		for _, version := range [][2]string{{"right", fixture.Edit(string(wrong), s.Fix)}, {"wrong", string(wrong)}} {
			commands := [][]string{{old}, {w.gridsim, "--search-time", "0"}, {w.gridsim}}
			times := make([][]float64, len(commands))
			for round := range *testRounds * len(commands) {
				i := round % len(commands)
				path, err := w.unseen(s.File, version[1])
				if i == 2 && version[0] == "right" {
					continue
				}
				r := test(commands[i][0], append([]string{s.Game, path}, commands[i][1:]...)...)
				times[i] = append(times[i], r.seconds)
				if err != nil || (r.Verdict == "accepted") != (version[0] == "right") || r.Verdict == "" {
					return fmt.Errorf("%s %s: %s %s: %w", version[0], s.File, r.Verdict, r.stderr, err)
				}
			}
			before, now, withLine := median(times[0]), median(times[1]), " | "
			if len(times[2]) > 0 {
				withLine = fmt.Sprintf("%.1f s | %.1f×", median(times[2]), before/median(times[2]))
			}
			fmt.Printf("| %s | %s | %.1f s | %.1f s | %.1f× | %s |\n", name, version[0], before, now, before/now, withLine)
		}
	}
	return cmp.Or(benchHang(w, old), benchWatch(w))
}

// benchHang times the verdict on a program that never answers.
func benchHang(w *workshop, old string) error {
	path, err := w.unseen("hang.py", "input()\nwhile True: pass\n")
	before, now := test(old, "newgame2", path), test(w.gridsim, "newgame2", path, "--search-time", "0")
	if now.Verdict != "time-limit" {
		return fmt.Errorf("a hang gets %q %s: %w", now.Verdict, now.stderr, err)
	}
	fmt.Printf("\nA program that never answers is reported in %.1f s, against %.1f s.\n", now.seconds, before.seconds)
	return nil
}

func (w *workshop) buildCommit(commit string) (string, error) {
	dir, binary := w.path("earlier"), w.path("earlier.exe")
	compile := exec.Command("go", "build", "-o", binary, "./cmd/gridsim")
	compile.Dir, compile.Env = dir, append(os.Environ(), "CGO_ENABLED=0")
	for _, cmd := range []*exec.Cmd{exec.Command("git", "clone", "-q", ".", dir), exec.Command("git", "-C", dir, "checkout", "-q", commit), compile} {
		if err := build(cmd); err != nil {
			return "", err
		}
	}
	return binary, nil
}

// benchWatch times a save to the news that the last counterexample still fails.
func benchWatch(w *workshop) error {
	fmt.Println("\n| Under --watch | From a save to \"still fails\" |\n|---|--:|")
	for _, s := range fixture.Solutions[:3] {
		took, err := w.timeSaves(s)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.2f s |\n", s.File, median(took))
	}
	return nil
}

func (w *workshop) timeSaves(s fixture.Solution) (took []float64, err error) {
	text, err := os.ReadFile(s.Path())
	path, writeErr := w.unseen(s.File, string(text))
	cmd := exec.Command(w.gridsim, "test", s.Game, path, "--watch", "--no-diagnosis", "--lang", "en")
	output, pipeErr := cmd.StdoutPipe()
	if err := cmp.Or(err, writeErr, pipeErr, cmd.Start()); err != nil {
		return nil, err
	}
	defer func() {
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait() // it ends with the last verdict's code
	}()
	var saved time.Time
	for lines := bufio.NewScanner(output); len(took) < 5 && err == nil && lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Waiting") {
			saved = time.Now()
			_, err = w.unseen(s.File, string(text))
		} else if strings.Contains(lines.Text(), "still fails") {
			took = append(took, time.Since(saved).Seconds())
		}
	}
	return took, err
}
