// Package problem says what the tools need of a game. A kit fills these
// interfaces for one game, and no tool asks which game it has.
package problem

import (
	"io"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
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
}

// Identity names a game.
type Identity struct {
	ID     string // as on the command line and in JSON
	Number string // on its judge
	Judge  string
	Title  lang.Text
}

// Label returns the name with its number, as in "pinball (SWEA 5650)".
func (id Identity) Label() string { return id.ID + " (" + id.Judge + " " + id.Number + ")" }

// Header opens every JSON output.
type Header struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
}

// Header returns the game's header in the current version.
func (id Identity) Header() Header { return Header{Version: 1, Game: id.ID} }
