package diverge

import (
	"slices"

	"example.com/gridsim/internal/lang"
)

// A board may lack one value from the start, such as the snake's first cell, and be right once the game has changed that cell.
// Many right programs do so. It is a fault only if the answer goes wrong just where the game leaves that cell as it began.

// mayLackItsOpening reports whether a board goes through many of a game's states, though not the first on the first input.
func (c *comparison) mayLackItsOpening(p *pairing) bool {
	const leastNews = 30
	isOfBoard := c.moments != nil && p.point == anyRule && p.own.isPlainBoard() && p.blur() == 0
	return isOfBoard && p.news >= leastNews && !p.courses[0].hasInput
}

// firstUnopened returns the difference of the best fitting such board, or nil.
func (c *comparison) firstUnopened() *difference {
	passes := c.own.passesOf(c.round)
	if len(c.unopened) == 0 || passes == nil || len(passes[0]) == 0 {
		return nil
	}
	p := slices.MaxFunc(c.unopened, func(a, b *pairing) int { return a.news - b.news })
	opening := p.true.read[0]
	d := &difference{pairing: p, due: opening, held: opening, since: -1, blamed: -1, isOfOpening: true}
	d.want = c.rightState(d)
	c.compareAt(d, passes[0][0]-1)
	if len(d.cells) != 1 || !isEmpty(d.got[d.cells[0]]) || !c.failsWhereUnchanged(p, d.cells[0]) {
		return nil
	}
	return d
}

// failsWhereUnchanged reports whether the game leaves a cell alone on all the inputs that fail, and on few that pass.
func (c *comparison) failsWhereUnchanged(p *pairing, at cell) bool {
	const least = 3
	failing, passing, passingAlike := 0, 0, 0
	for input, passes := range c.passes {
		isLeftAlone := !c.true.changesCell(p.true, input, at)
		switch {
		case !passes && !isLeftAlone:
			return false
		case !passes:
			failing++
		case isLeftAlone:
			passing++
			passingAlike++
		default:
			passing++
		}
	}
	return failing >= least && passing >= least && 3*passingAlike <= passing
}

// changesCell reports whether a run changes a cell of a view, once it has read its input.
func (s *side) changesCell(r *reading, input int, at cell) bool {
	writes := s.histories[input][r.part]
	last := lastCell(writes)
	return slices.ContainsFunc(writes, func(w write) bool {
		place, _ := r.place(w.at, last)
		return place == at && w.step > r.readStep(input)
	})
}

func (c *comparison) whyUnopened() (line int, why lang.Text) {
	return c.round, lang.F("It should have that value before the loop at line %d begins.", "%d번째 줄의 반복문을 시작하기 전에 이 값을 넣어 두어야 합니다.", c.round)
}
