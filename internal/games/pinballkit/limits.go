package pinballkit

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/pinball"
)

// The statement's limits. Five wormhole pairs are all that the numbers allow.
const (
	minSize       = 5
	maxSize       = 100
	maxBlackHoles = 5
	judgeCases    = 50
)

// Breaches checks the size of each board and its number of black holes.
func (Kit) Breaches(in *scan.Scanner) ([]*scan.Error, error) {
	boards, err := pinball.Parse(in)
	if err != nil {
		return nil, err
	}
	for i, board := range boards {
		if gridOf(board).count(pinball.Empty) == 0 {
			in.Note(lang.F("case %d has no empty cell: the statement leaves its answer open, and gridsim gives 0",
				"%d번 케이스에는 빈 칸이 없습니다. 문제에 답이 정해져 있지 않아 gridsim은 0으로 답합니다", i+1))
		}
	}
	return breachesOf(in, boards), nil
}

func breachesOf(in *scan.Scanner, boards []*pinball.Board) (breaches []*scan.Error) {
	if len(boards) > judgeCases {
		in.Note(lang.F("the judge's file has %d cases, and this one has %d", "채점 파일의 케이스는 %d개인데 이 입력에는 %d개가 있습니다",
			judgeCases, len(boards)))
	}
	at := in.Count() // counted back to the first N, since T may be missing
	for _, board := range boards {
		at -= 1 + board.Size()*board.Size()
	}
	for i, board := range boards {
		g := gridOf(board)
		n, cells := g.size, g.cells
		if n < minSize || n > maxSize {
			name := lang.F("the size N of case %d", "%d번 케이스의 크기", i+1)
			breaches = append(breaches, scan.OutOfRange(in.LineOf(at), name, minSize, maxSize, n))
		}
		var holes []int
		for j, cell := range cells {
			if cell == pinball.BlackHole {
				holes = append(holes, at+1+j)
			}
		}
		if len(holes) > maxBlackHoles {
			breaches = append(breaches, &scan.Error{
				Line:     in.LineOf(holes[maxBlackHoles]),
				Expected: lang.F("at most %d black holes in case %d", "%[2]d번 케이스에 %[1]d개 이하의 블랙홀", maxBlackHoles, i+1),
				Found:    lang.F("%d", "%d개", len(holes)),
			})
		}
		at += 1 + len(cells)
	}
	return breaches
}
