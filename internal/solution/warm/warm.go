// Package warm runs a Java, Kotlin, Python or Node.js solution without starting its runtime
// each time. It is an accelerator: a fresh process is the truth.
//
// A helper reads requests a line at a time, with tabs between the fields:
//
//	run      PATH  MAIN  ENCODING  PROPERTIES  MICROSECONDS  OUTPUT-BYTES
//	sift     the same, for a Python run that may share its process with others
//	compile  DIR   NAME  ENCODING
//
// The input is in its folder, as gridsim.stdin. It replies with the line
// "ENDING CODE MICROSECONDS OUT-BYTES ERR-BYTES", and then those bytes. An ENDING
// with "!" after it says that the helper could not clear up, and must go.
package warm

import (
	"bufio"
	"context"
	_ "embed" // for the helpers
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
)

// The helpers.
var (
	//go:embed Warm.java
	JavaHelper string
	//go:embed warm.py
	PythonHelper string
	//go:embed warm.js
	NodeHelper string
)

// Request is one run.
type Request struct {
	// Path is the script, the folder of classes or the jar.
	Path, Main, Encoding string
	// Properties are each NAME=VALUE, with no space, for a Java program. They stay set for later runs.
	Properties []string
	Limit      time.Duration
	Output     int64
	// OnlySifts allows a Python run to be quicker, and less like a cold one.
	OnlySifts bool
}

// Helper is a runtime that stays running. It serves one request at a time.
type Helper struct {
	server *process.Server
	spent  bool
}

// Start starts a helper, which must be closed.
func Start(c process.Command) (*Helper, error) {
	server, err := process.Serve(c)
	return &Helper{server: server}, err
}

// Close ends the helper.
func (h *Helper) Close() { h.server.Close() }

// Spent reports whether the helper is only fit to be closed.
func (h *Helper) Spent() bool { return h.spent }

// Run runs a solution. An error says nothing about it.
func (h *Helper) Run(ctx context.Context, r Request) (process.Result, error) {
	const startingUp = 10 * time.Second
	verb := "run"
	if r.OnlySifts {
		verb = "sift"
	}
	return h.ask(ctx, 3*r.Limit+startingUp, verb, r.Path, r.Main, r.Encoding, strings.Join(r.Properties, " "), fmt.Sprint(r.Limit.Microseconds()), fmt.Sprint(r.Output))
}

// Compile has the Java helper compile a file where it lies. Its refusal is a crash.
func (h *Helper) Compile(ctx context.Context, dir, name, encoding string) (process.Result, error) {
	return h.ask(ctx, time.Minute, "compile", dir, name, encoding)
}

func (h *Helper) ask(ctx context.Context, within time.Duration, fields ...string) (result process.Result, err error) {
	err = h.server.Ask(ctx, strings.Join(fields, "\t")+"\n", within, func(replies *bufio.Reader) (err error) {
		result, h.spent, err = readReply(replies)
		return err
	})
	h.spent = h.spent || err != nil
	return result, err
}

func readReply(replies *bufio.Reader) (result process.Result, spent bool, err error) {
	const mostBytes = 128 << 20
	var word string
	var code int
	var micros, outSize, errSize uint32
	line, err := replies.ReadSlice('\n')
	if err == nil {
		_, err = fmt.Sscan(string(line), &word, &code, &micros, &outSize, &errSize)
	}
	word, spent = strings.CutSuffix(word, "!")
	words := []string{judge.Exited: "exited", judge.Crashed: "crashed", judge.OutOfTime: "time", judge.OutOfMemory: "memory", judge.OutOfOutput: "output"}
	ending := slices.Index(words, word)
	if err != nil || ending < 0 || max(outSize, errSize) > mostBytes {
		return result, true, process.ErrLost
	}
	data := make([]byte, outSize+errSize)
	_, err = io.ReadFull(replies, data)
	result = process.Result{Ending: judge.Ending(ending), Stdout: string(data[:outSize]), Stderr: string(data[outSize:]), Elapsed: time.Duration(micros) * time.Microsecond}
	if result.Ending == judge.Crashed {
		result.Status = fmt.Sprint("exit code ", code)
	}
	return result, spent, err
}
