package judge

import (
	"cmp"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Identity names a problem.
type Identity struct {
	ID     string // as on the command line and in JSON
	Number string // on its judge
	Judge  string
	Title  lang.Text
	// Elsewhere is its name on another judge.
	Elsewhere lang.Text
}

// Source cites the problem, as in "SWEA 5650".
func (id Identity) Source() string { return strings.TrimSpace(id.Judge + " " + id.Number) }

// Label returns the name with its number, as in "pinball (SWEA 5650)".
func (id Identity) Label() string {
	if id.Number == "" {
		return id.ID
	}
	return id.ID + " (" + id.Source() + ")"
}

// Heading returns the title, with the number or the name if that says more.
func (id Identity) Heading() lang.Text {
	if source := cmp.Or(id.Source(), id.ID); source != id.Title.KO {
		return lang.Join(" · ", id.Title, lang.Raw(source))
	}
	return id.Title
}

// Short returns what heads the problem's column in a table. A bare number is Baekjoon's.
func (id Identity) Short() string {
	if id.Judge == "SWEA" {
		return id.Source()
	}
	return cmp.Or(id.Number, id.ID)
}

// Header opens every JSON output.
type Header struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
}

// Header returns the problem's header in the current version.
func (id Identity) Header() Header { return Header{Version: 1, Game: id.ID} }
