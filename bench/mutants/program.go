package main

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"example.com/gridsim/bench/mutants/worker"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
)

// buildWorker compiles all the mutants into one program, and returns its path.
func buildWorker(dir string, mutants []mutant) (string, error) {
	harness, err := os.ReadFile("bench/mutants/worker/worker.go")
	if err != nil {
		return "", err
	}
	files := map[string]string{"go.mod": "module mutants\n\ngo 1.26\n", "worker/worker.go": string(harness)}
	var imports, mains string
	for i, m := range mutants {
		files[fmt.Sprintf("m%d/mutant.go", i)], err = forWorker(m.source)
		if err != nil {
			return "", err
		}
		imports, mains = imports+fmt.Sprintf("import m%d \"mutants/m%[1]d\"\n", i), mains+fmt.Sprintf("m%d.Main, ", i)
	}
	files["main.go"] = "package main\nimport \"mutants/worker\"\n" + imports + "func main() { worker.Serve(" + mains + ") }\n"
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return "", err
		}
	}
	build := exec.Command("go", "build", "-trimpath", "-o", "worker.exe", ".")
	build.Dir, build.Stderr = dir, os.Stderr
	return filepath.Join(dir, "worker.exe"), build.Run()
}

// tick is the time that one round of a loop counts as: about a slow Python's.
// Counting time in fuel makes the measurement the same on every machine.
const tick = 500 * time.Nanosecond

// program is one mutant, in a worker of its own. It runs one input at a time.
type program struct {
	mutant   int
	cmd      *exec.Cmd
	stdin    io.Closer
	requests *gob.Encoder
	replies  *gob.Decoder
	mu       sync.Mutex
}

func startProgram(path string, mutant int) (*program, error) {
	cmd := exec.Command(path)
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &program{mutant: mutant, cmd: cmd, stdin: stdin, requests: gob.NewEncoder(stdin), replies: gob.NewDecoder(stdout)}, cmd.Start()
}

func (p *program) close() error { return errors.Join(p.stdin.Close(), p.cmd.Wait()) }

func (p *program) Run(_ context.Context, input string, limit time.Duration) (process.Result, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var reply worker.Reply
	fuel := int(limit / tick)
	if err := p.requests.Encode(worker.Request{Mutant: p.mutant, Input: input, Fuel: fuel}); err != nil {
		return process.Result{}, err
	}
	err := p.replies.Decode(&reply)
	result := process.Result{Stdout: reply.Output, Stderr: reply.Panic, Elapsed: time.Duration(fuel-reply.Fuel) * tick}
	if reply.Fuel < 0 {
		result.Ending = judge.OutOfTime
	} else if reply.Panic != "" {
		result.Ending = judge.Crashed
	}
	return result, err
}

func (p *program) RunCold(ctx context.Context, input string, limit time.Duration) (process.Result, error) {
	return p.Run(ctx, input, limit)
}

func (*program) GoCold() bool { return false }

func (*program) NeedsMoreStack(context.Context, string, time.Duration) bool { return false }
