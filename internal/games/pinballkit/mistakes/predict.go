package mistakes

import (
	"strconv"
	"strings"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
)

// Predict solves a file with mistakes, and prints its answers with them.
func Predict(grids []board.Grid, on []judge.Switch) judge.Prediction {
	e := newEngine(on)
	if e.on[firstCaseOnly] {
		grids = grids[:1]
	}
	var output []byte
	best := 0
	for i, g := range grids {
		e.load(g)
		if score := e.best().Score; score > best || !e.on[bestNotReset] {
			best = score
		}
		if e.ending != judge.Exited {
			return judge.Prediction{Ending: e.ending}
		}
		if !e.on[lastCaseOnly] || i == len(grids)-1 {
			output = e.print(output, i+1, best)
		}
	}
	return judge.Prediction{Output: strings.TrimSuffix(string(output), "\n") + "\n"} // no judge minds how the last line ends
}

func (e *engine) print(output []byte, number, score int) []byte {
	output = strconv.AppendInt(append(output, e.label(number)...), int64(score), 10)
	if e.on[allOnOneLine] {
		return output
	}
	return append(output, '\n')
}

func (e *engine) label(number int) string {
	if e.on[casesFromZero] {
		number--
	}
	switch label := "#" + strconv.Itoa(number) + " "; {
	case e.on[noCaseNumber]:
		return ""
	case e.on[noHash]:
		return label[1:]
	case e.on[noSpace]:
		return label[:len(label)-1]
	default:
		return label
	}
}
