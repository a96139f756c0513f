package newgamekit

import (
	"context"
	"fmt"
	"iter"
	"sync"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/games/newgamekit/mistakes"
	"example.com/gridsim/internal/games/newgamekit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// input is a game within the statement's limits.
type input struct {
	*board.Setup
	text, answer func() string
}

func inputOf(s *board.Setup) input {
	return input{s, sync.OnceValue(func() string { return s.Game().String() }), sync.OnceValue(func() string { return fmt.Sprintln(s.Game().Answer()) })}
}

func (in input) Text() string   { return in.text() }
func (in input) Answer() string { return in.answer() }

func (in input) Summary() lang.Text {
	return lang.F("this %[1]d × %[1]d board with %[2]d pieces", "말이 %[2]d개인 %[1]d × %[1]d 체스판", in.Size, len(in.Pieces))
}

func (in input) Scenes() []trace.Scene {
	return []trace.Scene{scenes.Opening(in.Variant, in.Game()).Opener()}
}
func (in input) Replay() *trace.Trace { return scenes.Replay(in.Variant, in.Game()) }
func (input) LastRound() int          { return newgame.LastTurn }

func (in input) Predict(on ...judge.Switch) judge.Prediction { return mistakes.Predict(in.Setup, on) }
func (in input) Part(on ...judge.Switch) *judge.Parting      { return mistakes.Part(in.Setup, on) }

func (in input) Shrink(ctx context.Context, firstFailing func([]judge.Input) int) {
	game.Shrink(ctx, in, firstFailing)
}

// Weight is N, K, the turns to watch, the coloured cells, then the blue ones.
func (in input) Weight() []int {
	return []int{in.Size, len(in.Pieces), in.Turns(), len(in.Cells) - in.Count(newgame.White), in.Count(newgame.Blue)}
}

func (in input) Smaller() iter.Seq[input] {
	return func(yield func(input) bool) {
		in.Setup.Smaller(func(s *board.Setup) bool { return yield(inputOf(s)) })
	}
}
