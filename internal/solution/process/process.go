// Package process runs a command under limits, and leaves nothing of it running.
package process

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/sandbox"
)

// Limits bounds a run. A zero leaves that limit off.
type Limits struct {
	Time time.Duration
	// Fair leaves out of Time, as far as the system tells, the wait for a busy processor.
	Fair   bool
	Memory int64 // peak resident bytes
	Stack  int64 // bytes; applied on Linux, since elsewhere the linker sets it
	Output int64 // bytes of standard output
}

// Command is what to run.
type Command struct {
	Argv  []string
	Dir   string
	Env   []string // the whole environment; nil is gridsim's own
	Stdin string   // a file's path, or empty for no input
	// OutputFile, if the command writes it, counts towards Limits.Output.
	OutputFile string
	// Scratch is a folder for output that is too large to hold.
	Scratch string
	// Merged sends standard error where standard output goes, of which more is kept.
	Merged bool
	// Sandbox, if set, confines the command.
	Sandbox *sandbox.Policy
	Limits
}

// Result is what a run did.
type Result struct {
	Ending judge.Ending
	// Status names the exit code or signal of a crash.
	Status string
	// Stdout is cut to its start if the run broke a limit.
	Stdout string
	// Stderr holds the start and the end of standard error.
	Stderr string
	// Elapsed is by the clock, and CPU is the time spent computing.
	Elapsed, CPU time.Duration
	// Peak is its resident memory at the most, or 0 if that is too little to tell.
	Peak int64
}

// Work is the time spent computing, or else by the clock, which is all that a warm run has.
func (r Result) Work() time.Duration { return cmp.Or(r.CPU, r.Elapsed) }

const (
	// watchEvery is how often a run's memory and output file are looked at.
	watchEvery = 25 * time.Millisecond
	// pipeGrace is how long an ended command's pipes may stay open before a stray is suspected.
	pipeGrace = 200 * time.Millisecond
)

// Run runs a command to its end. An error means that it could not be started,
// or that ctx ended it.
func Run(ctx context.Context, c Command) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	cmd := c.command()
	if c.Stdin != "" {
		input, err := os.Open(c.Stdin)
		if err != nil {
			return Result{}, err
		}
		defer input.Close()
		cmd.Stdin = input
	}
	stdout, stderr := &capped{limit: c.Output, dir: c.Scratch, full: make(chan struct{})}, &bothEnds{}
	defer stdout.discard()
	var pipes pipes
	defer pipes.close()
	var outErr, errErr error
	cmd.Stdout, outErr = pipes.into(stdout)
	cmd.Stderr, errErr = pipes.into(stderr)
	if err := errors.Join(outErr, errErr); err != nil {
		return Result{}, err
	}

	if c.Merged {
		cmd.Stderr = cmd.Stdout
	}
	tree, err := start(cmd, c.Stack)
	if err != nil {
		return Result{}, err
	}
	began := time.Now()
	pipes.closeWriters()
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the outcome is in cmd.ProcessState
		close(exited)
	}()
	ending, status := c.watch(ctx, tree, exited, stdout.full)
	if ending != judge.Exited {
		tree.kill()
		<-exited
	}
	result := Result{Status: status, Elapsed: time.Since(began), CPU: cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}
	result.Peak = tree.finish(cmd.ProcessState)
	if held := !pipes.drained(pipeGrace); held || ending != judge.Exited {
		KillStrays()
		pipes.drained(10 * pipeGrace)
	}
	pipes.close()

	result.Ending = ending
	switch {
	case ending != judge.Exited:
	case c.Memory > 0 && result.Peak > c.Memory:
		result.Ending = judge.OutOfMemory
	case stdout.overflowed() || c.outputFileTooLarge():
		result.Ending = judge.OutOfOutput
	case !cmd.ProcessState.Success():
		result.Ending, result.Status = judge.Crashed, describeExit(cmd.ProcessState)
	}
	result.Stderr = string(stderr.take())
	result.Stdout, err = stdout.take(result.Ending == judge.Exited || result.Ending == judge.Crashed)
	return result, cmp.Or(ctx.Err(), err)
}

func (c Command) command() *exec.Cmd {
	argv := c.Argv
	if c.Sandbox != nil {
		argv = c.Sandbox.Wrap(argv)
	}
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = c.Dir, c.Env
	return cmd
}

// watch waits until done is closed, which is Exited, or until the tree breaks a limit.
func (c Command) watch(ctx context.Context, tree *tree, done, outputFull <-chan struct{}) (ending judge.Ending, status string) {
	var timeout <-chan time.Time
	if c.Time > 0 {
		timeout = time.After(c.Time)
	}
	began, looks := time.Now(), time.NewTicker(watchEvery)
	defer looks.Stop()
	for {
		select {
		case <-done:
			return judge.Exited, ""
		case <-timeout:
			owed := c.timeOwed(tree, time.Since(began))
			if owed < min(watchEvery, c.Time/4) {
				return judge.OutOfTime, ""
			}
			timeout = time.After(owed)
		case <-ctx.Done():
			return judge.OutOfTime, ""
		case <-outputFull:
			return judge.OutOfOutput, ""
		case <-looks.C:
			switch largest, processes := tree.census(); {
			case c.Memory > 0 && largest > c.Memory:
				return judge.OutOfMemory, ""
			case c.Sandbox != nil && processes > sandbox.MostProcesses:
				return judge.Crashed, "too many processes"
			case c.outputFileTooLarge():
				return judge.OutOfOutput, ""
			}
		}
	}
}

// timeOwed returns how much of a Fair limit is left after some time by the clock.
func (c Command) timeOwed(tree *tree, elapsed time.Duration) time.Duration {
	const busiest = 10 // times the limit, on however busy a machine
	if !c.Fair || elapsed > busiest*c.Time {
		return 0
	}
	return c.Time - elapsed + tree.keptWaiting(elapsed)
}

func (c Command) outputFileTooLarge() bool {
	if c.OutputFile == "" || c.Output == 0 {
		return false
	}
	info, err := os.Stat(c.OutputFile)
	return err == nil && info.Size() > c.Output
}
