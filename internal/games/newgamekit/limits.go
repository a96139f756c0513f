package newgamekit

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/newgame"
)

// The statement's limits.
const (
	minSize   = 4
	maxSize   = 12
	minPieces = 4
	maxPieces = 10
)

// Breaches checks N and K.
func (k Kit) Breaches(in *scan.Scanner) ([]*scan.Error, error) {
	g, err := newgame.Parse(k.Variant, in)
	if err != nil {
		return nil, err
	}
	return breachesOf(in, g), nil
}

func breachesOf(in *scan.Scanner, g *newgame.Game) (breaches []*scan.Error) {
	if n := g.Size(); n < minSize || n > maxSize {
		breaches = append(breaches, scan.OutOfRange(in.LineOf(0), lang.T("the size N", "체스판의 크기"), minSize, maxSize, n))
	}
	if n := len(g.Pieces()); n < minPieces || n > maxPieces {
		breaches = append(breaches, scan.OutOfRange(in.LineOf(1), lang.T("the number of pieces K", "말의 개수"), minPieces, maxPieces, n))
	}
	return breaches
}
