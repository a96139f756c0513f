package render

import (
	"fmt"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

var (
	startName = lang.Text{EN: "start", KO: "출발"}
	stackName = lang.Text{EN: "a stack, bottom first", KO: "아래에 있는 말부터"}
)

// The styles, as parameters of the ANSI sequence that sets them.
const (
	bold       = "1"
	dim        = "2"
	trailStyle = "38;5;208"
	actorStyle = "1;38;5;16;48;5;220"
)

func (g Grid) paint(style, text string) string {
	if !g.Color || style == "" || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[m"
}

func tileStyle(tile trace.Tile) string {
	switch c := parseColor(tile.Color); tile.Shape {
	case trace.Stripes, trace.Cross, trace.Ring:
		return fmt.Sprintf("38;5;231;48;2;%d;%d;%d", c.R, c.G, c.B)
	case trace.Fill:
		c = tint(c, fillStrength)
		return fmt.Sprintf("38;5;16;48;2;%d;%d;%d", c.R, c.G, c.B)
	case trace.Blank:
		return dim
	default:
		return "" // the terminal's own colour shows on light and dark alike
	}
}

func (g Grid) pick(fancy, ascii string) string {
	if g.ASCII {
		return ascii
	}
	return fancy
}

func (g Grid) symbol(tile trace.Tile) string {
	symbol := tile.Code
	switch tile.Shape {
	case trace.Blank:
		symbol = "·"
	case trace.BottomLeft:
		symbol = "◣"
	case trace.TopLeft:
		symbol = "◤"
	case trace.TopRight:
		symbol = "◥"
	case trace.BottomRight:
		symbol = "◢"
	case trace.Square:
		symbol = "■"
	case trace.Hole:
		symbol = "◎"
	default:
	}
	return g.pick(symbol, tile.Code)
}

func (g Grid) arrow(h trace.Heading) string {
	switch h {
	case trace.Up:
		return g.pick("↑", "^")
	case trace.Down:
		return g.pick("↓", "v")
	case trace.Left:
		return g.pick("←", "<")
	default:
		return g.pick("→", ">")
	}
}

// sides says through which sides of a cell the trail has passed.
type sides uint8

const (
	topSide sides = 1 << iota
	bottomSide
	leftSide
	rightSide
)

func (s sides) line() string {
	return string([]rune(" │││─┘┐┤─└┌├─┴┬┼")[s])
}

func (g Grid) trailSides(scene trace.Scene, w Window) map[trace.Pos]sides {
	if !scene.Trail || g.ASCII {
		return nil
	}
	crossed := map[trace.Pos]sides{}
	mark := func(token trace.Token, side sides) {
		if !token.Rebound && token.Row >= w.Top && token.Row < w.Top+w.Rows && token.Col >= w.Left && token.Col < w.Left+w.Cols {
			crossed[token.Pos] |= side
		}
	}
	for i := 1; i <= scene.Index; i++ {
		stroke := scene.Stroke(i)
		var out, in sides
		switch stroke.From.Heading {
		case trace.Up:
			out, in = topSide, bottomSide
		case trace.Down:
			out, in = bottomSide, topSide
		case trace.Left:
			out, in = leftSide, rightSide
		default:
			out, in = rightSide, leftSide
		}
		mark(stroke.From, out)
		mark(stroke.To, in)
	}
	return crossed
}
