package pinballkit

import (
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

func (f *file) Side() int { return f.lastBoard().Size() }

// Practice is a small field among black holes, clear of the diagonal. Every ball rolls straight, and is soon gone.
func (*file) Practice() judge.Input {
	const side, top, left, rows, columns = 11, 1, 5, 4, 5
	g := board.Filled(side, pinball.BlackHole)
	for row := top; row < top+rows; row++ {
		for column := left; column < left+columns; column++ {
			g.Cells[row*side+column] = pinball.Empty
		}
	}
	return fileOf(g)
}

func (f *file) Shot(from trace.Pos, heading trace.Heading) []judge.Stop {
	valid, start := f.lastBoard(), pinball.Ball{Pos: pinball.Pos(from)}
	if !from.Within(valid.Size()) || valid.At(start.Pos) != pinball.Empty {
		return nil
	}
	for start.Heading < right && start.Heading.String() != string(heading) {
		start.Heading++
	}
	events := board.Path(valid, start)
	told := func() *trace.Trace { return scenes.Narrate(valid, start, events) }
	stops := []judge.Stop{{Pos: from, Heading: heading, Brief: true, Sentence: func() lang.Text { return told().Opening }}}
	before := start.Heading
	for i, event := range events {
		stop := judge.Stop{Pos: trace.Pos(event.Entered), Heading: trace.Heading(event.Ball.Heading.String()), Score: event.Score}
		stop.Reverses = event.Ball.Heading == board.Reversed(before)
		stop.Brief = stop.Reverses || event.Kind != pinball.Rolled && event.Kind != pinball.HitBlock
		stop.Sentence = func() lang.Text { return told().Steps[i].Text }
		stops = append(stops, stop)
		if event.Kind == pinball.Teleported {
			stop.Pos = trace.Pos(event.Ball.Pos)
			stops = append(stops, stop)
		}
		before = event.Ball.Heading
	}
	return stops
}
