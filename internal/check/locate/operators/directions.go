package operators

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var directionTable = &Operator{
	Name: "direction-table", Manner: Explains, list: (*lister).directionTable,
	Says: lang.Text{EN: "The table of directions is in another order than the statement or the turns take it to be.", KO: "방향 배열의 순서가 문제의 방향 번호나 회전 방향과 맞지 않습니다."},
}

func (l *lister) directionTable() {
	tables, turns := l.stepTables(), l.turnsRound()
	for _, columns := range tables {
		for _, order := range l.ordersFor(columns) {
			var edits []edit.Edit
			var tokens []int
			for _, column := range columns {
				for i, from := range order.places {
					edits = append(edits, l.Put(column[i].Range, l.text(column[from])))
				}
				if !slices.EqualFunc(column, order.places, func(e *syntax.Expr, from int) bool { return l.text(e) == l.text(column[from]) }) {
					tokens = append(tokens, column[0].From)
				}
			}
			if len(tokens) == 0 {
				continue
			}
			l.add(order.doubt, tokens[0], edits...).Tokens = tokens
			if len(turns.Changes) > 0 {
				l.add(order.doubt+1, tokens[0], append(edits, turns.Edit)...).Tokens = slices.Concat(tokens, turns.Tokens)
			}
		}
	}
}

// stepTables returns each table of four or eight steps: one list of pairs, or two lists of numbers.
func (l *lister) stepTables() (tables [][][]*syntax.Expr) {
	var waiting []*syntax.Expr
	for e := range l.exprs(syntax.Sequence) {
		steps := e.Parts
		if len(steps) == 5 || len(steps) == 9 { // it counts from 1
			steps = steps[1:]
		}
		switch {
		case len(steps) != 4 && len(steps) != 8:
		case !slices.ContainsFunc(steps, func(step *syntax.Expr) bool { return len(step.Parts) != 2 || !l.areSteps(step.Parts) }):
			tables = append(tables, [][]*syntax.Expr{steps})
		case !l.areSteps(steps):
		case len(waiting) == len(steps):
			tables = append(tables, [][]*syntax.Expr{waiting, steps})
			waiting = nil
		default:
			waiting = steps
		}
	}
	return tables
}

func (l *lister) areSteps(entries []*syntax.Expr) bool {
	return !slices.ContainsFunc(entries, func(e *syntax.Expr) bool { return !syntax.Among(l.text(e), "-1 0 1 +1") })
}

// order gives, for each place of a table, the place that its entry comes from.
type order struct {
	places []int
	doubt  doubt
}

// ordersFor puts first those that make a ring of a table of four which is none, if the program turns by counting round it.
func (l *lister) ordersFor(columns [][]*syntax.Expr) []order {
	orders := ordersOf(len(columns[0]))
	if len(columns[0]) != 4 || l.isRing(columns, orders[0].places) || !l.countsRoundFour() {
		return orders
	}
	for i, each := range orders {
		orders[i].doubt = possible + 1
		if l.isRing(columns, each.places) {
			orders[i].doubt = when(each.places[0] != 0, 1)
		}
	}
	return orders
}

// isRing reports whether the first and the third of four steps, in some order, are along the same axis.
func (l *lister) isRing(columns [][]*syntax.Expr, places []int) bool {
	keepsFirstIndex := func(place int) bool {
		step := columns[0][place]
		if len(columns) == 1 {
			step = step.Parts[0]
		}
		return l.text(step) == "0"
	}
	return keepsFirstIndex(places[0]) == keepsFirstIndex(places[2])
}

func (l *lister) countsRoundFour() bool {
	for i := range l.tokens {
		if l.Is(i, "% %=") && l.At(i+1) == "4" {
			return true
		}
	}
	return false
}

// ordersOf returns the turns and reflections of a ring, and for four entries every other order too.
func ordersOf(n int) (orders []order) {
	for start := range n {
		for _, step := range []int{1, n - 1} {
			places := make([]int, n)
			for i := range places {
				places[i] = (start + i*step) % n
			}
			orders = append(orders, order{places, likely})
			if n == 4 {
				a, b, c, d := places[0], places[1], places[2], places[3]
				orders = append(orders, order{[]int{a, b, d, c}, likely + 1}, order{[]int{a, c, b, d}, likely + 1})
			}
		}
	}
	return orders
}

// turnsRound makes every turn such as (d + 1) % 4 go the other way.
func (l *lister) turnsRound() (turns Proposal) {
	for e := range l.exprs(syntax.Binary) {
		ring, _ := l.whole(e.Parts[1])
		if l.At(e.Operator) != "%" || ring != 4 && ring != 8 || e.Parts[0].Kind != syntax.Group {
			continue
		}
		sum := e.Parts[0].Parts[0]
		if l.LevelOf(sum) != syntax.Sum {
			continue
		}
		other := "+ " + l.text(sum.Parts[1])
		if n, isNumber := l.whole(sum.Parts[1]); isNumber && l.At(sum.Operator) == "+" {
			other = "+ " + strconv.Itoa(ring-n%ring)
		} else if l.At(sum.Operator) == "+" {
			other = fmt.Sprintf("+ %d - %s", ring, l.text(sum.Parts[1]))
		}
		turns.Edit = edit.Join(turns.Edit, l.Put(between(sum.Operator, sum.To), other))
		turns.Tokens = append(turns.Tokens, e.From)
	}
	return turns
}

var everyDirection = &Operator{
	Name: "every-direction", Manner: Explains, list: (*lister).everyDirection,
	Says: lang.Text{EN: "A loop takes all eight directions, where only the four diagonal or the four straight ones count.", KO: "대각선이나 상하좌우 네 방향만 봐야 하는데 여덟 방향을 모두 봅니다."},
}

// everyDirection makes a loop over a ring of eight take every second entry.
func (l *lister) everyDirection() {
	for s := range l.statements {
		if s.Kind != syntax.Loop {
			continue
		}
		for _, first := range []string{"0", "1"} {
			switch last := s.Head.To - 1; {
			case l.Indented && l.Source(between(max(last-3, s.Head.From), last+1)) == "range(8)":
				l.replace(likely, one(last-1), first+", 8, 2")
			case !s.Step.Empty() && l.At(last) == "8" && l.At(s.Init.To-1) == "0":
				l.add(likely, s.Step.From, l.Put(one(s.Init.To-1), first), l.Put(s.Step, l.At(s.Head.From)+" += 2"))
			}
		}
	}
}

var missingDirection = &Operator{
	Name: "missing-direction", Manner: Explains, list: (*lister).missingDirection,
	Says: lang.Text{EN: "One entry of the table of directions is mistyped, so a direction is missing.", KO: "방향 배열의 값 하나를 잘못 적어서 빠진 방향이 있습니다."},
}

// step is an entry of a table of directions, as its two numbers.
type step [2]*syntax.Expr

// missingDirection puts the one direction that a table lacks in the place of each entry that is there twice, or is none.
func (l *lister) missingDirection() {
	for _, columns := range l.stepTables() {
		steps := stepsOf(columns)
		times := map[[2]int]int{}
		for _, s := range steps {
			times[l.offsetOf(s)]++
		}
		all := [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}[:len(steps)]
		lacking := slices.DeleteFunc(slices.Clone(all), func(offset [2]int) bool { return times[offset] > 0 })
		for _, s := range steps {
			if offset := l.offsetOf(s); len(lacking) == 1 && (times[offset] > 1 || !slices.Contains(all, offset)) {
				l.redirect(s, lacking[0])
			}
		}
	}
}

func stepsOf(columns [][]*syntax.Expr) (steps []step) {
	for i, entry := range columns[0] {
		if len(columns) == 1 {
			steps = append(steps, step(entry.Parts))
		} else {
			steps = append(steps, step{entry, columns[1][i]})
		}
	}
	return steps
}

func (l *lister) offsetOf(s step) (offset [2]int) {
	for axis, e := range s {
		offset[axis], _ = l.whole(e) // a table has only whole numbers
	}
	return offset
}

func (l *lister) redirect(s step, to [2]int) {
	var edits []edit.Edit
	var tokens []int
	for axis, from := range l.offsetOf(s) {
		if from != to[axis] {
			edits = append(edits, l.Put(s[axis].Range, strconv.Itoa(to[axis])))
			tokens = append(tokens, s[axis].From)
		}
	}
	l.add(likely, tokens[0], edits...).Tokens = tokens
}
