// Package worker runs mutants inside one long-lived process, since starting a
// process for each of a million runs would take an hour.
package worker

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"
	"strings"
)

// Request asks for one run.
type Request struct {
	Mutant int
	Input  string
	// Fuel is how many times its loops may go round.
	Fuel int
}

// Reply is what came of it.
type Reply struct {
	Output, Panic string
	Fuel          int // left over; negative if it ran out
}

// Stdin and Stdout stand for the mutant's own.
var (
	Stdin  strings.Reader
	Stdout bytes.Buffer
	fuel   int
)

// Tick opens the body of every loop in a mutant. Printing costs fuel too.
func Tick() {
	fuel--
	if fuel < 0 || Stdout.Len() > 1<<20 {
		fuel = -1
		panic("out of fuel")
	}
}

// Serve answers requests until its input ends.
func Serve(mutants ...func()) {
	requests, replies := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	for {
		var request Request
		if requests.Decode(&request) != nil || replies.Encode(run(mutants[request.Mutant], request)) != nil {
			return
		}
	}
}

func run(mutant func(), request Request) (reply Reply) {
	Stdin.Reset(request.Input)
	Stdout.Reset()
	fuel = request.Fuel
	defer func() {
		if cause := recover(); cause != nil {
			reply.Panic = fmt.Sprint(cause)
		}
		reply.Output, reply.Fuel = Stdout.String(), fuel
	}()
	mutant()
	return reply
}
