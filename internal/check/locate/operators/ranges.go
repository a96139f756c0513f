package operators

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var shiftedLoop = &Operator{
	Name: "shifted-loop", Manner: Explains, list: (*lister).shiftedLoop,
	Says: lang.Text{EN: "A loop mixes up counting from 0 and counting from 1.", KO: "반복문에서 0부터 세는 것과 1부터 세는 것을 혼동했습니다."},
}

// shiftedLoop moves both ends at once, since moving one alone seldom mends anything.
func (l *lister) shiftedLoop() {
	for s := range l.statements {
		if s.Kind != syntax.Loop {
			continue
		}
		if call := l.rangeOf(s); call != nil {
			l.shiftRange(call)
		} else if test := l.countingTestOf(s); test != nil {
			l.shiftCounter(s.Init.To-1, test.Operator)
		}
	}
}

// rangeOf returns the call of range that a Python loop goes over, or nil.
func (l *lister) rangeOf(loop *syntax.Stmt) *syntax.Expr {
	for _, e := range l.exprsIn(loop.Head) {
		if l.Indented && e.Kind == syntax.Call && l.At(e.From-1) == "in" && e.To == loop.Head.To && l.text(e.Parts[0]) == "range" && len(e.Parts) > 1 {
			return e
		}
	}
	return nil
}

// countingTestOf returns the test of a loop with three parts, if it begins at a plain number and compares its counter. It may return nil.
func (l *lister) countingTestOf(loop *syntax.Stmt) *syntax.Expr {
	test := l.ExprAt(loop.Head)
	if loop.Step.Empty() || test == nil || l.LevelOf(test) != syntax.Comparison || l.At(loop.Init.To-2) != "=" {
		return nil
	}
	return test
}

func (l *lister) shiftRange(call *syntax.Expr) {
	bounds := call.Parts[1:]
	all, end := between(bounds[0].From, call.To-1), bounds[len(bounds)-1]
	switch {
	case len(bounds) == 1 && end.Kind != syntax.Number:
		l.slip(possible, all, "1, "+l.operand(end, syntax.Sum)+" + 1")
	case len(bounds) == 2 && l.text(bounds[0]) == "1" && l.LevelOf(end) == syntax.Sum && l.At(end.Operator) == "+" && l.text(end.Parts[1]) == "1":
		l.slip(likely, all, l.text(end.Parts[0]))
	}
}

func (l *lister) shiftCounter(start, sign int) {
	switch l.At(start) + l.At(sign) {
	case "0<":
		l.add(possible, start, l.Put(one(start), "1"), l.Put(one(sign), "<="))
	case "1<=":
		l.add(likely, start, l.Put(one(start), "0"), l.Put(one(sign), "<"))
	}
}

// reverseCounter makes a loop with three parts, and steps of one, take the same values in the other order.
func (l *lister) reverseCounter(loop *syntax.Stmt) {
	test := l.ExprAt(loop.Head)
	if loop.Step.Empty() || test == nil || l.LevelOf(test) != syntax.Comparison || len(l.Split(loop.Init, ",")) != 1 {
		return
	}
	assign := l.Find(loop.Init, "=")
	counter, first := l.text(test.Parts[0]), between(min(assign+1, loop.Init.To), loop.Init.To)
	if first.Empty() || l.At(assign-1) != counter {
		return
	}
	step := strings.ReplaceAll(l.Source(loop.Step), counter, "")
	var last, sign, back string
	switch bound := test.Parts[1]; step + l.At(test.Operator) {
	case "++<":
		last, sign, back = l.plus(bound, -1), ">=", "--"
	case "++<=":
		last, sign, back = l.text(bound), ">=", "--"
	case "-->":
		last, sign, back = l.plus(bound, 1), "<=", "++"
	case "-->=":
		last, sign, back = l.text(bound), "<=", "++"
	default:
		return
	}
	// The order matters most where a pass writes beside the cell that it reads.
	d := when(!l.hasNeighbourOf(counter, loop), possible)
	l.add(d, loop.Head.From, l.Put(first, last), l.Put(loop.Head, counter+" "+sign+" "+l.Source(first)), l.Put(loop.Step, counter+back))
}

// plus returns an expression with a number added, which joins the one that it ends in.
func (l *lister) plus(e *syntax.Expr, n int) string {
	if own, isNumber := l.whole(e); isNumber {
		return strconv.Itoa(own + n)
	}
	rest := l.operand(e, syntax.Sum)
	if l.LevelOf(e) == syntax.Sum {
		if own, err := strconv.Atoi(l.At(e.Operator) + l.text(e.Parts[1])); err == nil {
			rest, n = l.text(e.Parts[0]), n+own
		}
	}
	switch {
	case n > 0:
		return fmt.Sprintf("%s + %d", rest, n)
	case n < 0:
		return fmt.Sprintf("%s - %d", rest, -n)
	default:
		return rest
	}
}

// hasNeighbourOf reports whether a loop's body adds to its counter, or takes from it.
func (l *lister) hasNeighbourOf(counter string, loop *syntax.Stmt) bool {
	for i := loop.Step.To; i < loop.To; i++ {
		if l.At(i) == counter && l.Is(i+1, "+ -") {
			return true
		}
	}
	return false
}
