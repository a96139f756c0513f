package game

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

// Editor is what drawing a game in the browser needs of it.
type Editor interface {
	// Tools is empty for a game whose input is only typed or picked.
	Tools() []Tool
	// Examples has a tour of the rules first, and an empty board or the smallest input second.
	Examples() []Example
	// Random returns an input worth watching, as near to the given size as the statement allows.
	Random(seed uint64, size int) judge.Input
	// Edit makes a change to one case of an input. The zero Change only looks.
	// A case or a start that the input no longer has falls back to the default.
	Edit(in *scan.Scanner, choice Choice, change Change) (*Sheet, error)
}

// Tool is one way to change a board.
type Tool struct {
	ID   string    `json:"id"`
	Name lang.Text `json:"name"`
	Help lang.Text `json:"help"`
	// Cells is how many cells the user picks before it acts. A Brush takes any number.
	Cells int  `json:"cells"`
	Brush bool `json:"brush,omitempty"`
	// Tile is its picture. A tool with none shows its Symbol.
	Tile   *trace.Tile `json:"tile,omitempty"`
	Symbol string      `json:"symbol,omitempty"`
}

// Brush returns the tool that paints cells with a tile.
func Brush(id string, name lang.Text, tile trace.Tile) Tool {
	return Tool{ID: id, Name: name, Help: lang.T("Click or drag to paint.", "칸을 누르거나 끌어서 칠하세요."), Cells: 1, Brush: true, Tile: &tile}
}

// Example is an input to start from.
type Example struct {
	Name  lang.Text `json:"name"`
	Input string    `json:"input"`
}

// Change is a tool used on some cells, or a new size.
type Change struct {
	Tool  string      `json:"tool"`
	Cells []trace.Pos `json:"cells"`
	Size  *int        `json:"size"`
}

// Check refuses a change that does not fit the tools, or a board of size n.
func (c Change) Check(tools []Tool, n int) error {
	if err := CheckReplaySize(n); err != nil {
		return err
	}
	if c.Size != nil && (*c.Size < 1 || *c.Size > trace.MaxSize) {
		return lang.Errorf("the size can be 1 to %d", "크기는 1부터 %d까지 쓸 수 있습니다", trace.MaxSize)
	}
	i := slices.IndexFunc(tools, func(t Tool) bool { return t.ID == c.Tool })
	switch {
	case c.Tool == "":
		return nil
	case i < 0 || len(c.Cells) != tools[i].Cells && !tools[i].Brush:
		return lang.Errorf("there is no tool %s for %d cells", "칸 %[2]d개에 쓰는 %[1]s 도구는 없습니다", lang.Quote(c.Tool), len(c.Cells))
	case slices.ContainsFunc(c.Cells, func(p trace.Pos) bool { return !p.Within(n) }):
		return lang.Errorf("that cell is not on the board", "판 밖의 칸입니다")
	default:
		return nil
	}
}

// Sheet is one case of an input, as an editor shows it.
type Sheet struct {
	// Input is the whole input after a change, and empty if the change left it as it was.
	Input string `json:"input,omitempty"`
	Case  int    `json:"case"`
	Cases int    `json:"cases"`
	// Start is as in a Choice.
	Start string `json:"start"`
	// Answer is the judge's, for this case, and Detail says what it means.
	Answer int       `json:"answer"`
	Detail lang.Text `json:"detail"`
	// Output, if set, is the answer on one line, where one number cannot hold it.
	Output string `json:"output,omitempty"`
	// Removed says what a change took away without being asked.
	Removed lang.Text `json:"removed,omitzero"`
	// Opening is the game before its first step. With no tokens it cannot be replayed.
	Opening *trace.Trace `json:"opening"`
	// Heat, if the game has it, is a number for each cell, or -1. HeatName says what it is.
	Heat     [][]int   `json:"heat,omitempty"`
	HeatName lang.Text `json:"heatName,omitzero"`
}
