package game

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Side names the side of the board that a heading leads to.
func Side(h trace.Heading) lang.Text {
	switch side := h.Word(); h {
	case trace.Up:
		return lang.T("top", side.KO)
	case trace.Down:
		return lang.T("bottom", side.KO)
	default:
		return side
	}
}
