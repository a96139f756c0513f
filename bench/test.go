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
	Ready                   bool
	Verdict, Message, Error string
	Counterexample          *struct{ Input string }
	Suspects, Warnings      []suspect
	Fix                     *fix
	seconds                 float64
	stderr                  string
}

type fix struct {
	Patch       string
	PatchBase64 []byte
}

// exact is the patch in the file's own encoding, which a JSON string cannot always hold.
func (f *fix) exact() string {
	if f.PatchBase64 != nil {
		return string(f.PatchBase64)
	}
	return f.Patch
}

type suspect struct {
	Line int
	ID   string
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
	return slices.ContainsFunc(r.Suspects, func(s suspect) bool { return slices.Contains(lines, s.Line) })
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

// benchTest times the example solutions, mended and as they are.
func benchTest(w *workshop) error {
	fmt.Print("\n| Solution | Right | Wrong | With the line |\n|---|--:|--:|--:|\n")
	for i, s := range append(fixture.Solutions[:1:1], fixture.Solutions...) {
		text, err := os.ReadFile(s.Path())
		if err != nil {
			return err
		}
		name, wrong := s.Game+", "+s.File, string(text)
		if i == 0 {
			name, wrong = name+" with bits/stdc++.h", "#include <bits/stdc++.h>\n"+wrong
		}
		if !regexp.MustCompile(*only).MatchString(name) {
			continue
		}
		right, rightErr := w.timeTest(s, fixture.Edit(wrong, s.Fix), true)
		verdict, verdictErr := w.timeTest(s, wrong, false, "--search-time=0")
		line, lineErr := w.timeTest(s, wrong, false)
		if err := cmp.Or(rightErr, verdictErr, lineErr); err != nil {
			return err
		}
		fmt.Printf("| %s | %.1f s | %.1f s | %.1f s |\n", name, right, verdict, line)
	}
	return cmp.Or(benchHang(w), benchWatch(w))
}

func (w *workshop) timeTest(s fixture.Solution, text string, isRight bool, flags ...string) (float64, error) {
	var times []float64
	for range *testRounds {
		path, err := w.unseen(s.File, text)
		if err != nil {
			return 0, err
		}
		r := test(w.gridsim, append([]string{s.Game, path}, flags...)...)
		if r.Verdict == "" || (r.Verdict == "accepted") != isRight {
			return 0, fmt.Errorf("%s gets %q %s", s.File, r.Verdict, r.stderr)
		}
		times = append(times, r.seconds)
	}
	return median(times), nil
}

// benchHang times the verdict on a program that never answers.
func benchHang(w *workshop) error {
	took, err := w.timeTest(fixture.Solution{Game: "newgame2", File: "hang.py"}, "input()\nwhile True: pass\n", false, "--search-time=0")
	fmt.Printf("\nA program that never answers is reported in %.1f s.\n", took)
	return err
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
