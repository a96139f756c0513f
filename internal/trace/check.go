package trace

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gridsim/internal/lang"
)

const (
	maxTokens = 10_000
	maxTiles  = 64
	maxText   = 2000
)

var shapes = []Shape{Blank, BottomLeft, TopLeft, TopRight, BottomRight, Square, Ring, Hole, Stripes, Cross, Fill}

// badField names the first field that a renderer could not rely on, if any.
func (t *Trace) badField() string {
	for _, field := range []struct {
		name  string
		sound bool
	}{
		{"version", t.Version == Version || t.HasCells()},
		{"game", t.Game != "" && plain(lang.Raw(t.Game))},
		{"title", plain(t.Title)},
		{"opening", plain(t.Opening)},
		{"ending", plain(t.Ending)},
		{"counter", plain(t.Counter)},
		{"steps", t.Steps != nil && len(t.Steps) <= MaxSteps},
		{"repeatsFrom", t.RepeatsFrom >= 0 && t.RepeatsFrom <= len(t.Steps)},
		{"tiles", len(t.Tiles) <= maxTiles && all(t.Tiles, Tile.sound)},
		{"board", t.Cols() >= 1 && t.Size() <= MaxSize && all(t.Board, t.soundRow) && (t.HasCells() || t.Rows() == t.Cols())},
		{"labelWidth", t.LabelWidth >= 0 && t.LabelWidth <= MaxLabel},
		{"labels", t.soundLabels()},
		{"fences", all(t.Fences, t.soundFence)},
		{"tokens", (len(t.Tokens) == 0) == t.HasCells() && len(t.Tokens) <= maxTokens && (!t.Trail || len(t.Tokens) == 1)},
	} {
		if !field.sound {
			return field.name
		}
	}
	for i, token := range t.Tokens {
		if token.ID != i+1 || !t.soundToken(token) {
			return fmt.Sprintf("tokens[%d]", i)
		}
	}
	for i, step := range t.Steps {
		if !t.soundStep(step) || i > 0 && step.Count < t.Steps[i-1].Count {
			return fmt.Sprintf("steps[%d]", i)
		}
	}
	return ""
}

func all[T any](items []T, sound func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !sound(item) })
}

// plain reports whether a text is one line that a terminal would show and not obey.
func plain(text lang.Text) bool {
	both := text.EN + text.KO
	return len(both) <= maxText && !strings.ContainsAny(both, "\n\t") && lang.Harmless(both) == both
}

func (tile Tile) sound() bool {
	hex, isColor := strings.CutPrefix(tile.Color, "#")
	return slices.Contains(shapes, tile.Shape) && plain(tile.Name) &&
		isColor && len(hex) == 6 && strings.Trim(hex, "0123456789abcdef") == "" &&
		len(tile.Code) >= 1 && len(tile.Code) <= 2 && all([]byte(tile.Code), func(c byte) bool { return c > ' ' && c <= '~' })
}

func (t *Trace) soundRow(row []int) bool {
	return len(row) == t.Cols() && all(row, func(tile int) bool { return tile >= 0 && tile < len(t.Tiles) })
}

func (t *Trace) soundPos(p Pos) bool {
	return min(p.Row, p.Col) >= 0 && p.Row <= t.Rows()+1 && p.Col <= t.Cols()+1
}

func (t *Trace) isOnBoard(p Pos) bool {
	return min(p.Row, p.Col) >= 1 && p.Row <= t.Rows() && p.Col <= t.Cols()
}

// soundLabel allows what every renderer has a glyph for.
func (t *Trace) soundLabel(label string) bool {
	return utf8.RuneCountInString(label) <= t.LabelWidth &&
		!strings.ContainsFunc(label, func(r rune) bool { return (r < ' ' || r > '~') && !strings.ContainsRune(Arrows, r) })
}

func (t *Trace) soundLabels() bool {
	if !t.HasCells() {
		return t.Labels == nil
	}
	return len(t.Labels) == t.Rows() && all(t.Labels, func(row []string) bool { return len(row) == t.Cols() && all(row, t.soundLabel) })
}

func (t *Trace) soundFence(f Fence) bool {
	return t.HasCells() && t.isOnBoard(f.Pos) && (f.Side == Right || f.Side == Down)
}

func (t *Trace) soundCell(c Cell) bool {
	return t.HasCells() && t.isOnBoard(c.Pos) && c.Tile >= 0 && c.Tile < len(t.Tiles) && t.soundLabel(c.Label)
}

func (t *Trace) soundID(id int) bool { return id >= 1 && id <= len(t.Tokens) }

func (t *Trace) soundToken(token Token) bool {
	return t.soundID(token.ID) && t.soundPos(token.Pos) && token.Heading.Offset() != Pos{} &&
		token.Level >= 0 && token.Level < len(t.Tokens)
}

func (t *Trace) soundStep(step Step) bool {
	return (t.soundID(step.Actor) || t.HasCells() && step.Actor == 0) && all(step.Cells, t.soundCell) && (step.Focus == Pos{} || t.isOnBoard(step.Focus)) &&
		step.Count >= 0 && step.Mark >= 0 && plain(step.Text) && t.soundPos(step.Via) &&
		all(step.Changed, t.soundToken) && (!t.Trail || len(step.Changed) == 1)
}
