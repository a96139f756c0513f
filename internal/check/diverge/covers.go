package diverge

import (
	"maps"
	"slices"
	"strconv"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// A search for the arrangement that covers most has no order of right states. But a board is wrong, in any order, once it has marked
// cells that no one arrangement covers. The board is known by the program's own answer, which is the fewest cells that it ever leaves unmarked.

// falseCover is the write that makes a board's marks impossible.
type falseCover struct {
	board *reading
	write
}

// firstFalseCover returns the earliest on the first input, or nil.
func (c *comparison) firstFalseCover() (first *falseCover) {
	if len(c.factual) == 0 {
		return nil
	}
	var games []judge.Covering
	for _, in := range c.factual {
		arranged, ok := in.(judge.Arranged)
		if !ok {
			return nil
		}
		game := arranged.Covering()
		if game == nil {
			return nil
		}
		games = append(games, game)
	}
	for _, board := range c.own.readings {
		if board.axes != 2 || board.recoding != asItIs || !c.givesTheAnswer(board, games) {
			continue
		}
		if found := c.falseCoverIn(board, games[0]); found != nil && (first == nil || found.step < first.step) {
			first = found
		}
	}
	return first
}

// eachMarking visits the open cells that a board has marked, whenever a step has added to them. added is a write that has.
func (s *side) eachMarking(board *reading, input int, open []judge.Cell, visit func(marked map[judge.Cell]bool, added write) bool) {
	writes := s.histories[input][board.part]
	last, marked := lastCell(writes), map[judge.Cell]bool{}
	var added *write
	for i, w := range writes {
		at, inside := board.place(w.at, last)
		pos := judge.Cell{Row: int(at[0]), Col: int(at[1])}
		switch {
		case !inside || !slices.Contains(open, pos):
		case isEmpty(w.new):
			delete(marked, pos)
		case !marked[pos]:
			marked[pos], added = true, &w
		}
		if endsStep := i+1 == len(writes) || writes[i+1].step != w.step; !endsStep || added == nil {
			continue
		}
		if !visit(marked, *added) {
			return
		}
		added = nil
	}
}

// givesTheAnswer reports whether the fewest cells that a board leaves unmarked are what the program prints, in every run that is recorded whole.
func (c *comparison) givesTheAnswer(board *reading, games []judge.Covering) bool {
	const least = 3
	telling := map[[2]int]bool{}
	for input, game := range games {
		open, most := game.Open(), 0
		c.own.eachMarking(board, input, open, func(marked map[judge.Cell]bool, _ write) bool {
			most = max(most, len(marked))
			return true
		})
		printed, err := strconv.Atoi(firstWord(c.answers[input]))
		switch unmarked := len(open) - most; {
		case err != nil || c.own.runs[input].Cut && unmarked > printed:
		case unmarked != printed:
			return false
		case most > 0:
			telling[[2]int{most, unmarked}] = true
		}
	}
	return len(telling) >= least
}

func (c *comparison) falseCoverIn(board *reading, game judge.Covering) (found *falseCover) {
	c.own.eachMarking(board, 0, game.Open(), func(marked map[judge.Cell]bool, added write) bool {
		if !game.CanCover(slices.Collect(maps.Keys(marked))) {
			found = &falseCover{board, added}
		}
		return found == nil
	})
	return found
}

// findingsOfFalseCover sets the board against itself without what that step has marked.
func (c *comparison) findingsOfFalseCover(f *falseCover) Findings {
	run, writes := c.own.runs[0], c.own.histories[0][f.board.part]
	at, _ := f.board.place(f.at, lastCell(writes))
	got, want := f.board.state(writes, f.step), f.board.state(writes, f.step-1)
	told := &report.Difference{
		Line: run.PointOf(f.step).Line, Variable: f.board.name(c.own.Plan, f.at), Got: shown(got, at, f.board), Expected: "0",
		Part: f.board.label(c.own.Plan), Row: int(at[0]), Column: int(at[1]),
	}
	told.Yours, told.Right = c.tablesOf(f.board, got, want)
	told.When = lang.F("No one arrangement covers all the cells that your %s has marked.", "%s에 표시된 칸을 한꺼번에 모두 덮는 배치는 없습니다.", told.Part)
	told.What = lang.F("%s should stay 0 while the others are marked, but line %d makes it %s. Check the directions that go together, where a line of cells ends, and how a try is undone.",
		"나머지 칸이 표시된 상태라면 %s의 올바른 값은 0인데 %d번째 줄에서 %s(으)로 바뀝니다. 함께 보는 방향의 조합, 한 방향이 끝나는 조건, 시도한 뒤 되돌리는 부분을 확인하세요.",
		f.board.subject(c.own.Plan, f.at), told.Line, told.Got)
	right := []report.RightState{{Step: f.step, Table: told.Right, Name: told.Part}}
	return Findings{Difference: told, marks: walkMarks{recording: run, opening: f.step, variable: f.board.variable, right: right}}
}
