package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// workshop is a scratch folder with gridsim built in it.
type workshop struct{ dir, gridsim string }

func (w *workshop) path(name string) string { return filepath.Join(w.dir, name) }

func (w *workshop) write(name string, data []byte) (string, error) {
	return w.path(name), os.WriteFile(w.path(name), data, 0o600)
}

func goBuild(out, source string) error {
	cmd := exec.Command("go", "build", "-o", out, source)
	if !*cgo {
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	}
	return build(cmd)
}

func build(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}

// job is a command with a file on its standard input.
type job struct {
	input string
	argv  []string
}

// once runs the job, and returns its time and what it printed.
func (w *workshop) once(j job) (time.Duration, string, error) {
	in, err := os.Open(j.input)
	if err != nil {
		return 0, "", err
	}
	defer in.Close()
	out, err := os.Create(w.path("output"))
	if err != nil {
		return 0, "", err
	}
	defer out.Close()
	cmd := exec.Command(j.argv[0], j.argv[1:]...)
	cmd.Stdin, cmd.Stdout = in, out
	began := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, "", fmt.Errorf("%s: %w", cmd, err)
	}
	took := time.Since(began)
	printed, err := os.ReadFile(out.Name())
	return took, string(printed), err
}

// race runs the jobs in turn, again and again, and returns each one's median
// time in milliseconds and its output. A slow job sits out some rounds.
func (w *workshop) race(rounds int, jobs ...job) (medians []float64, outputs []string, err error) {
	const budget = 15 * time.Second
	times, outputs := make([][]time.Duration, len(jobs)), make([]string, len(jobs))
	for round := range rounds {
		for i, j := range jobs {
			if round > 0 && times[i][0]*time.Duration(len(times[i])*rounds) > budget*time.Duration(round) {
				continue
			}
			var took time.Duration
			took, outputs[i], err = w.once(j)
			if err != nil {
				return nil, nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	for _, all := range times {
		slices.Sort(all)
		medians = append(medians, all[len(all)/2].Seconds()*1000)
	}
	return medians, outputs, nil
}

// peakMemory asks GNU time, because on Linux a child's peak starts at its
// parent's, and this process is larger than gridsim.
func (w *workshop) peakMemory(j job) string {
	report := w.path("memory")
	if _, _, err := w.once(job{j.input, append([]string{"time", "-f", "%M", "-o", report}, j.argv...)}); err != nil {
		return "needs GNU time"
	}
	text, _ := os.ReadFile(report) // a missing report fails the next line
	kilobytes, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return "needs GNU time"
	}
	return fmt.Sprintf("%.1f MB", float64(kilobytes)/1024)
}
