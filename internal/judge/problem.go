// Package judge says what the tools need of a game. A kit fills these
// interfaces for one game, and no tool asks which game it has.
package judge

import (
	"io"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

// Kit is one game.
type Kit interface {
	Identity() Identity
	// Rules explains the game in a screen of plain text.
	Rules() lang.Text
	// Solve answers a judge input as the judge expects. It writes nothing if
	// the input is bad.
	Solve(in *scan.Scanner, out io.Writer) error
	// Analyze answers a judge input with all that is known, ready for JSON.
	Analyze(in *scan.Scanner) (any, error)
	// Breaches lists where an input, read by a Lenient scanner, goes past the
	// statement's limits.
	Breaches(in *scan.Scanner) ([]*scan.Error, error)
	// Replay plays one game of a judge input.
	Replay(in *scan.Scanner, choice Choice) (*trace.Trace, error)

	Tester
	Diagnoser
	Editor
}

// Choice says which game of an input to replay.
type Choice struct {
	Case  int    // from 1
	Start string // as the user wrote it; empty for the best
	// Voice says how the user counts rows and columns.
	Voice trace.Voice
}

// Check refuses a case that the input lacks.
func (c Choice) Check(cases int) error {
	switch {
	case c.Case >= 1 && c.Case <= cases:
		return nil
	case cases == 1:
		return lang.Errorf("there is no case %d: this input has one, so --case can only be 1",
			"%d번 케이스는 없습니다. 케이스가 하나뿐이라 --case에는 1만 쓸 수 있습니다", c.Case)
	default:
		return lang.Errorf("there is no case %d: --case takes 1 to %d", "%d번 케이스는 없습니다. --case에는 1부터 %d까지 쓸 수 있습니다", c.Case, cases)
	}
}

// CheckReplaySize refuses a board that is too large to replay.
func CheckReplaySize(n int) error {
	if n > trace.MaxSize {
		return lang.Errorf("replay shows boards up to N = %d, and this one has N = %d; solve takes it",
			"replay는 N = %d까지 보여 줄 수 있는데 이 입력은 N = %d입니다. solve로는 풀 수 있습니다", trace.MaxSize, n)
	}
	return nil
}

// Identity names a game.
type Identity struct {
	ID     string // as on the command line and in JSON
	Number string // on its judge
	Judge  string
	Title  lang.Text
}

// Source cites the problem, as in "SWEA 5650".
func (id Identity) Source() string { return id.Judge + " " + id.Number }

// Label returns the name with its number, as in "pinball (SWEA 5650)".
func (id Identity) Label() string { return id.ID + " (" + id.Source() + ")" }

// Header opens every JSON output.
type Header struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
}

// Header returns the game's header in the current version.
func (id Identity) Header() Header { return Header{Version: 1, Game: id.ID} }
