// Package process runs a command under limits, and leaves nothing of it running.
// It is no sandbox: the command has the user's rights.
package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"
)

// Limits bounds a run. A zero leaves that limit off.
type Limits struct {
	Time   time.Duration
	Memory int64 // peak resident bytes
	Stack  int64 // bytes; applied on Linux, since elsewhere the linker sets it
	Output int64 // bytes of standard output
}

// Command is what to run.
type Command struct {
	Argv  []string
	Dir   string
	Env   []string // added to gridsim's own
	Stdin string   // a file's path, or empty for no input
	// OutputFile, if the command writes it, counts towards Limits.Output.
	OutputFile string
	Limits
}

// Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Exited Ending = iota // with code 0
	Crashed
	OutOfTime
	OutOfMemory
	OutOfOutput
)

// Result is what a run did.
type Result struct {
	Ending Ending
	// Status names the exit code or signal of a crash.
	Status string
	Stdout []byte
	// Stderr holds the start and the end of standard error.
	Stderr  []byte
	Elapsed time.Duration
}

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
	cmd := exec.Command(c.Argv[0], c.Argv[1:]...)
	cmd.Dir, cmd.Env = c.Dir, append(os.Environ(), c.Env...)
	if c.Stdin != "" {
		input, err := os.Open(c.Stdin)
		if err != nil {
			return Result{}, err
		}
		defer input.Close()
		cmd.Stdin = input
	}
	stdout, stderr := &capped{limit: c.Output, full: make(chan struct{})}, &bothEnds{}
	var pipes pipes
	defer pipes.close()
	var outErr, errErr error
	cmd.Stdout, outErr = pipes.into(stdout)
	cmd.Stderr, errErr = pipes.into(stderr)
	if err := errors.Join(outErr, errErr); err != nil {
		return Result{}, err
	}

	tree, err := start(cmd, c.Stack)
	if err != nil {
		return Result{}, err
	}
	began := time.Now()
	pipes.closeWriters()
	ending := watch(ctx, cmd, tree, c, stdout.full)
	result := Result{Elapsed: time.Since(began)}
	peak := tree.finish(cmd.ProcessState)
	if held := !pipes.drained(pipeGrace); held || ending != Exited {
		KillStrays()
		pipes.drained(10 * pipeGrace)
	}
	pipes.close()

	result.Stdout, result.Stderr = stdout.take(), stderr.take()
	switch result.Ending = ending; {
	case ending != Exited:
	case c.Memory > 0 && peak > c.Memory:
		result.Ending = OutOfMemory
	case stdout.overflowed() || c.outputFileTooLarge():
		result.Ending = OutOfOutput
	case !cmd.ProcessState.Success():
		result.Ending, result.Status = Crashed, status(cmd.ProcessState)
	}
	return result, ctx.Err()
}

// watch waits for the command, and kills it at the first limit that it breaks.
func watch(ctx context.Context, cmd *exec.Cmd, tree *tree, c Command, outputFull <-chan struct{}) Ending {
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the outcome is in cmd.ProcessState
		close(exited)
	}()
	var timeout <-chan time.Time
	if c.Time > 0 {
		timeout = time.After(c.Time)
	}
	looks := time.NewTicker(watchEvery)
	defer looks.Stop()
	ending := Exited
	for ending == Exited {
		select {
		case <-exited:
			return Exited
		case <-timeout:
			ending = OutOfTime
		case <-ctx.Done():
			ending = OutOfTime
		case <-outputFull:
			ending = OutOfOutput
		case <-looks.C:
			if c.Memory > 0 && tree.resident() > c.Memory {
				ending = OutOfMemory
			} else if c.outputFileTooLarge() {
				ending = OutOfOutput
			}
		}
	}
	tree.kill()
	<-exited
	return ending
}

func (c Command) outputFileTooLarge() bool {
	if c.OutputFile == "" || c.Output == 0 {
		return false
	}
	info, err := os.Stat(c.OutputFile)
	return err == nil && info.Size() > c.Output
}
