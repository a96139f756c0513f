// Package game is what the built-in games share, and what the commands other than test need of one.
package game

import (
	"context"
	"encoding/json"
	"io"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

// Game is a problem whose inputs gridsim can read, solve and make by itself.
// It may also be a Replayer and an Editor.
type Game interface {
	judge.Problem
	// Rules explains the game in a screen of plain text.
	Rules() lang.Text
	// Solve reads a judge input, and returns its answer as the judge expects it.
	Solve(in *scan.Scanner) (Printer, error)
	// Analyze is Solve with all that is known, as JSON.
	Analyze(in *scan.Scanner) (Printer, error)
	// Validate reads an input, and has a Lenient scanner Reject all that the statement forbids.
	Validate(in *scan.Scanner) error
	// Pick returns one case of a file as an input of its own, or for 0 the whole file, in its plain form.
	Pick(in *scan.Scanner, number int) (string, error)
	// Options lists what Generate can be asked for.
	Options() []Option
	// Generate returns a legal input. A search stops when ctx ends.
	Generate(ctx context.Context, recipe Recipe) (judge.Input, error)
}

// Printer writes a result. None is written until the whole input has proved sound.
type Printer func(io.Writer) error

// JSON returns the Printer of a value.
func JSON(value any) Printer {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
}

// Refusal returns why no solution can be held to what a Lenient scanner has read, or nil.
func Refusal(in *scan.Scanner) error {
	faults, count := in.Faults()
	if count == 0 {
		return nil
	}
	return lang.Errorf("%s\nThe statement does not allow this input, so no solution can be held to it.",
		"%s\n문제의 조건을 벗어난 입력이라 풀이를 채점하는 데 쓸 수 없습니다.", faults[0].Message())
}

// Replayer is a game that can be shown move by move.
type Replayer interface {
	Replay(in *scan.Scanner, choice Choice) (*trace.Trace, error)
}

// Choice says which game of an input to replay.
type Choice struct {
	Case  int    // from 1, or 0 if the user named none
	Start string // as the user wrote it; empty for the best
	// Voice says how the user counts rows and columns.
	Voice trace.Voice
}

// CheckReplaySize refuses a board that is too large to replay.
func CheckReplaySize(n int) error {
	if n > trace.MaxSize {
		return lang.Errorf("replay shows boards up to N = %d, and this one has N = %d; solve takes it",
			"replay는 N = %d까지 보여 줄 수 있는데 이 입력은 N = %d입니다. solve로는 풀 수 있습니다", trace.MaxSize, n)
	}
	return nil
}
