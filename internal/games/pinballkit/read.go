package pinballkit

import (
	"cmp"
	"context"
	"slices"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/pinball"
)

// mostHeldCases bounds a file whose boards are all kept: one that is tested on, or edited.
const mostHeldCases = 10_000

// Validate checks the size of each board and its number of black holes.
func (Kit) Validate(in *scan.Scanner) error {
	return validate(in, func(number int, g board.Grid) error {
		if !slices.Contains(g.Cells, pinball.Empty) {
			in.Note(lang.F("case %d has no empty cell: the statement leaves its answer open, and gridsim gives 0",
				"%d번 케이스에는 빈 칸이 없습니다. 문제에 답이 정해져 있지 않아 gridsim은 0으로 답합니다", number))
		}
		return nil
	})
}

func validate(in *scan.Scanner, visit func(number int, g board.Grid) error) error {
	cases := 0
	err := pinball.Scan(in, func(valid *pinball.Board) error {
		cases++
		g := board.Of(valid)
		for _, breach := range breachesOf(in, cases, g) {
			_ = in.Reject(breach) // a Lenient scanner only records it
		}
		in.ForgetLines()
		return visit(cases, g)
	})
	if err == nil && cases > judgeCases {
		in.Note(lang.F("the judge's file has %d cases, and this one has %d", "채점 파일의 케이스는 %d개인데 이 입력에는 %d개가 있습니다", judgeCases, cases))
	}
	return err
}

// breachesOf checks the board that has just been read.
func breachesOf(in *scan.Scanner, number int, g board.Grid) (breaches []*scan.Error) {
	firstCell := in.Count() - len(g.Cells)
	if g.Size < board.MinSize || g.Size > board.MaxSize {
		name := lang.F("the size N of case %d", "%d번 케이스의 크기", number)
		breaches = append(breaches, scan.OutOfRange(in.LineOf(firstCell-1), name, board.MinSize, board.MaxSize, g.Size))
	}
	holes := 0
	for i, cell := range g.Cells {
		if cell != pinball.BlackHole {
			continue
		}
		holes++
		if holes == board.MaxBlackHoles+1 {
			breaches = append(breaches, &scan.Error{
				Line:     in.LineOf(firstCell + i),
				Expected: lang.F("at most %d black holes in case %d", "%[2]d번 케이스에 %[1]d개 이하의 블랙홀", board.MaxBlackHoles, number),
				Found:    lang.F("%d", "%d개", g.Count(pinball.BlackHole)),
			})
		}
	}
	return breaches
}

// Load reads a judge input.
func (Kit) Load(_ context.Context, text string) (judge.Input, error) {
	var grids []board.Grid
	in := scan.Text(text, scan.Options{Lenient: true})
	err := validate(in, func(number int, g board.Grid) error {
		grids = append(grids, g)
		return checkHeld(number)
	})
	if err := cmp.Or(err, game.Refusal(in)); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(grids, func(g board.Grid) bool { return !g.Legal() }); i >= 0 {
		return nil, lang.Errorf("case %d has no empty cell. The statement leaves its answer open, so no solution can be held to it",
			"%d번 케이스에는 빈 칸이 없습니다. 문제에 답이 정해져 있지 않아 이 입력으로는 풀이를 채점할 수 없습니다", i+1)
	}
	return fileOf(grids...), nil
}

func checkHeld(cases int) error {
	if cases > mostHeldCases {
		return lang.Errorf("an input may have up to %d cases here; gridsim solve takes more",
			"여기서는 케이스를 %d개까지만 받습니다. 더 많은 케이스는 gridsim solve로 풀 수 있습니다", mostHeldCases)
	}
	return nil
}

// readAll keeps every board.
func readAll(in *scan.Scanner) (boards []*pinball.Board, err error) {
	err = pinball.Scan(in, func(valid *pinball.Board) error {
		boards = append(boards, valid)
		return checkHeld(len(boards))
	})
	return boards, err
}

// readOne keeps only the board of one case.
func readOne(in *scan.Scanner, number int) (chosen *pinball.Board, err error) {
	cases := 0
	err = pinball.Scan(in, func(valid *pinball.Board) error {
		cases++
		if cases == number {
			chosen = valid
		}
		return nil
	})
	if err == nil && chosen == nil {
		err = scan.NoSuchCase(number, cases)
	}
	return chosen, err
}

// Pick returns one board as a file of its own, or all of them.
func (Kit) Pick(in *scan.Scanner, number int) (string, error) {
	if number == 0 {
		boards, err := readAll(in)
		return textOf(boards, "\n"), err
	}
	chosen, err := readOne(in, number)
	if err != nil {
		return "", err
	}
	return textOf([]*pinball.Board{chosen}, "\n"), nil
}
