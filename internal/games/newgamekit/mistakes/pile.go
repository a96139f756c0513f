package mistakes

import "math/bits"

// pile is a stack of pieces, one hexadecimal digit each, the bottom one lowest.
// A digit is the piece's index plus one. A diagnosis plays millions of moves,
// and this makes each a few shifts.
type pile uint64

func pileOf(piece int) pile { return pile(piece + 1) }

func (p pile) height() int { return (bits.Len64(uint64(p)) + 3) / 4 }

// all yields each level, from the bottom, and the piece on it.
func (p pile) all(yield func(level, piece int) bool) {
	for level := 0; p != 0 && yield(level, int(p&0xf)-1); level++ {
		p >>= 4
	}
}

// levelOf returns how many pieces lie under one, or -1 if it is not here.
func (p pile) levelOf(piece int) int {
	for level, each := range p.all {
		if each == piece {
			return level
		}
	}
	return -1
}

// split returns the pieces under a level, and the rest.
func (p pile) split(level int) (under, rest pile) { return p & (1<<(4*level) - 1), p >> (4 * level) }

func (p pile) on(under pile) pile { return under | p<<(4*under.height()) }

func (p pile) reversed() (turned pile) {
	for ; p != 0; p >>= 4 {
		turned = turned<<4 | p&0xf
	}
	return turned
}
