package newgamekit

import (
	"cmp"
	"context"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/newgame"
)

// Validate checks N and K.
func (k Kit) Validate(in *scan.Scanner) error {
	_, err := k.validate(in)
	return err
}

func (k Kit) validate(in *scan.Scanner) (*newgame.Game, error) {
	g, err := newgame.Scan(k.Variant, in, 0)
	if err != nil {
		return nil, err
	}
	// A Lenient scanner only records these.
	if n := g.Size(); n < board.MinSize || n > board.MaxSize {
		_ = in.Reject(scan.OutOfRange(in.LineOf(0), lang.T("the size N", "체스판의 크기"), board.MinSize, board.MaxSize, n))
	}
	if n := len(g.Pieces()); n < board.MinPieces || n > board.MaxPieces {
		_ = in.Reject(scan.OutOfRange(in.LineOf(1), lang.T("the number of pieces K", "말의 개수"), board.MinPieces, board.MaxPieces, n))
	}
	return g, nil
}

// Load reads a game.
func (k Kit) Load(_ context.Context, text string) (judge.Input, error) {
	s, err := k.load(text)
	if err != nil {
		return nil, err
	}
	return inputOf(s), nil
}

func (k Kit) load(text string) (*board.Setup, error) {
	in := scan.Text(text, scan.Options{Lenient: true})
	g, err := k.validate(in)
	if err := cmp.Or(err, game.Refusal(in)); err != nil {
		return nil, err
	}
	return board.Of(k.Variant, g), nil
}

// Pick returns one game of a file.
func (k Kit) Pick(in *scan.Scanner, number int) (string, error) {
	g, err := newgame.Scan(k.Variant, in, number)
	if err != nil {
		return "", err
	}
	return g.String(), nil
}
