package pinballkit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// Replay plays one ball on one case: the best start, unless another is chosen.
func (Kit) Replay(in *scan.Scanner, choice game.Choice) (*trace.Trace, error) {
	choice.Case = cmp.Or(choice.Case, 1)
	board, err := readOne(in, choice.Case)
	if err != nil {
		return nil, err
	}
	if err := game.CheckReplaySize(board.Size()); err != nil {
		return nil, err
	}
	best := board.Solve()
	start := best.Start
	if start == (pinball.Ball{}) {
		return nil, lang.Errorf("case %d has no empty cell, so there is no ball to replay",
			"%d번 케이스에는 빈 칸이 없어서 공을 놓을 수 없습니다", choice.Case)
	}
	if choice.Start != "" {
		start, err = parseStart(choice, board, best.Start)
		if err != nil {
			return nil, err
		}
	}
	events, err := board.Play(start)
	if err != nil {
		return nil, err
	}
	t := scenes.Narrate(board, start, slices.Collect(events))
	t.Title = lang.F("%s, case %d", "%s, %d번 케이스", t.Title, choice.Case)
	t.Ending = lang.Join(" ", t.Ending, comparedWithBest(t.Answer, best.Score))
	return t, nil
}

func comparedWithBest(score, best int) lang.Text {
	if score == best {
		return lang.T("No start scores more.", "이 게임판의 최고 점수입니다.")
	}
	return lang.F("The best start scores %d.", "이 게임판의 최고 점수는 %d점입니다.", best)
}

func parseStart(choice game.Choice, board *pinball.Board, example pinball.Ball) (pinball.Ball, error) {
	first := choice.Voice.Index(1)
	refuse := func(why lang.Text) (pinball.Ball, error) {
		return pinball.Ball{}, lang.Errorf(
			"--start %s: %s\nGive ROW,COL,HEADING: an empty cell with row and column from %d to %d, and up, down, left or right. For example: --start %s",
			"--start %s: %s\n행,열,방향 순서로 적어 주세요. 행과 열은 %d부터 %d까지의 빈 칸, 방향은 up, down, left, right 중 하나입니다. 예: --start %s",
			lang.Quote(choice.Start), why, first, choice.Voice.Index(board.Size()), startFlag(example, choice.Voice))
	}
	fields := strings.FieldsFunc(choice.Start, func(r rune) bool { return strings.ContainsRune(",()", r) || unicode.IsSpace(r) })
	if len(fields) != 3 {
		return refuse(lang.T("it needs three parts", "값이 세 개 있어야 합니다"))
	}
	row, rowErr := strconv.Atoi(fields[0])
	col, colErr := strconv.Atoi(fields[1])
	at := pinball.Pos{Row: row + 1 - first, Col: col + 1 - first}
	if rowErr != nil || colErr != nil || !trace.Pos(at).Within(board.Size()) {
		return refuse(lang.T("that is not a cell of the board", "게임판 안의 칸이 아닙니다"))
	}
	if cell := board.At(at); cell != pinball.Empty {
		return refuse(lang.F("that cell holds %d, and is not empty", "그 칸은 빈 칸이 아니라 %d입니다", cell))
	}
	for h := pinball.Up; h <= pinball.Right; h++ {
		if strings.EqualFold(fields[2], h.String()) || strings.TrimSuffix(scenes.Word(h).KO, "쪽") == strings.TrimSuffix(fields[2], "쪽") {
			return pinball.Ball{Pos: at, Heading: h}, nil
		}
	}
	return refuse(lang.T("that is not a heading", "알 수 없는 방향입니다"))
}

func startFlag(start pinball.Ball, voice trace.Voice) string {
	return fmt.Sprintf("%d,%d,%s", voice.Index(start.Row), voice.Index(start.Col), start.Heading)
}
