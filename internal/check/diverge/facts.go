package diverge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/trace"
)

// The facts of a game, as variables.
const (
	rows = iota
	columns
	headings
	// squares numbers the cells row by row, from 0.
	squares
	stacks
	stacksFromTheTop
)

// factsOf records a game by its rules, a step for each move. The first step is its opening.
func factsOf(t *trace.Trace, mostMoves int) *record.Recording {
	plan := &record.Plan{Points: []record.Point{{Reads: true}, {Depth: 1}}, Variables: make([]record.Variable, stacksFromTheTop+1)}
	tokens := slices.Clone(t.Tokens)
	var text strings.Builder
	text.WriteString("0" + factsAbout(tokens, t.Size()))
	for _, step := range t.Steps[:min(len(t.Steps), mostMoves)] {
		for _, moved := range step.Changed {
			tokens[moved.ID-1] = moved
		}
		text.WriteString("1" + factsAbout(tokens, t.Size()))
	}
	recording := record.Read(plan, text.String())
	recording.Cut = len(t.Steps) > mostMoves || t.RepeatsFrom > 0
	return recording
}

func factsAbout(tokens []trace.Token, size int) string {
	list := func(items []string) string { return "[" + strings.Join(items, ",") + "]" }
	facts, piles := make([][]string, stacksFromTheTop+1), map[trace.Pos][]string{}
	for _, token := range tokens {
		heading := 1 + slices.Index([]trace.Heading{trace.Right, trace.Left, trace.Up, trace.Down}, token.Heading)
		facts[rows] = append(facts[rows], strconv.Itoa(token.Row))
		facts[columns] = append(facts[columns], strconv.Itoa(token.Col))
		facts[squares] = append(facts[squares], strconv.Itoa((token.Row-1)*size+token.Col-1))
		facts[headings] = append(facts[headings], strconv.Itoa(heading))
	}
	for _, token := range slices.SortedFunc(slices.Values(tokens), func(a, b trace.Token) int { return a.Level - b.Level }) {
		piles[token.Pos] = append(piles[token.Pos], strconv.Itoa(token.ID))
	}
	for row := 1; row <= size; row++ {
		var upwards, downwards []string
		for col := 1; col <= size; col++ {
			pile := piles[trace.Pos{Row: row, Col: col}]
			upwards = append(upwards, list(pile))
			slices.Reverse(pile)
			downwards = append(downwards, list(pile))
		}
		facts[stacks] = append(facts[stacks], list(upwards))
		facts[stacksFromTheTop] = append(facts[stacksFromTheTop], list(downwards))
	}
	var line strings.Builder
	for variable, items := range facts {
		fmt.Fprintf(&line, "\t%d=%s", variable, list(items))
	}
	return line.String() + "\n"
}

// The first points of statedFacts. Each rule has one more.
const start, anyRule = 0, 1

// statedFacts records each moment twice: at a point for its rule, and at one for any. A program may show only what some of the rules leave.
func statedFacts(inputs []judge.Factual) truth {
	t := truth{stated: inputs, rounds: map[*record.Recording][]int{}}
	plan, points := &record.Plan{Points: []record.Point{start: {Reads: true}, anyRule: {Depth: 1}}}, map[string]int{}
	for i, in := range inputs {
		if in == nil {
			t.recordings = append(t.recordings, nil)
			continue
		}
		moments, isCut := in.Facts()
		plan.Variables = make([]record.Variable, len(moments[0].Values))
		var text strings.Builder
		for number, m := range moments {
			if number > 0 && points[m.Rule] == 0 {
				points[m.Rule], plan.Points = len(plan.Points), append(plan.Points, record.Point{Depth: 1})
			}
			fmt.Fprint(&text, points[m.Rule])
			for variable, value := range m.Values {
				fmt.Fprintf(&text, "\t%d=%s", variable, value)
			}
			fmt.Fprintf(&text, "\n%d\n", anyRule)
		}
		recording := record.Read(plan, text.String())
		recording.Cut = isCut
		t.recordings = append(t.recordings, recording)
		for _, m := range moments {
			t.rounds[recording] = append(t.rounds[recording], m.Round)
		}
		if i == 0 {
			t.moments = moments
		}
	}
	return t
}

// momentOf returns which one a step of statedFacts belongs to.
func momentOf(step int) int { return step / 2 }

func viewsOfFacts(p part, layouts []view, _ []histories) []view {
	if p.column || p.isTallied() {
		return nil
	}
	return append(variations(p, layouts, p.variable == headings), fillings(p, layouts)...)
}

// ridersMove reports whether a piece that lies on another ever makes a move of its own.
func ridersMove(t *trace.Trace) bool {
	tokens := slices.Clone(t.Tokens)
	for _, step := range t.Steps {
		if len(step.Changed) > 0 && tokens[step.Actor-1].Level > 0 {
			return true
		}
		for _, moved := range step.Changed {
			tokens[moved.ID-1] = moved
		}
	}
	return false
}

// isOfIdleRider reports whether a difference is in the place of a piece that lies on another, in a game in which nothing asks where that is.
// A program that has answered without beginning that move has a fault all the same.
func (c *comparison) isOfIdleRider(d *difference) bool {
	if !c.byRules || c.ridersMove || d.own.axes != 1 || d.blamed >= 0 || d.trueStep() == 0 || d.courses[0].undone > 0 {
		return false
	}
	step := c.game.Steps[d.trueStep()-1]
	return !slices.ContainsFunc(step.Changed, func(moved trace.Token) bool {
		return moved.Level == 0 && slices.Contains(d.cells, cell{int16(moved.ID - 1)})
	})
}

// isListOfCells reports whether a game's fact has a row and a column in each entry. It counts them from 0, so to lower them only makes it lag behind.
func isListOfCells(p part, runs []histories) bool {
	return p.path == "[#][#]" && p.indirection() == 0 && !slices.ContainsFunc(runs, func(run histories) bool { return lastCell(run[p])[1] > 1 })
}

// countsFromZero reports whether a difference is in a game's board, or in the places of its pieces, and the learner counts its rows and columns from 0.
func (c *comparison) countsFromZero(d *difference) bool {
	switch {
	case !c.isGame() || d.true.isDie:
		return false
	case c.byRules && d.true.variable <= columns:
		return d.true.lowers()
	default:
		isBoard := d.true.isBoard && d.own.rowField == "" && !isListOfCells(d.true.part, c.true.histories)
		return isBoard && d.own.margin == [2]int16{}
	}
}

func (v view) lowers() bool { return v.recoding == oneLess }
