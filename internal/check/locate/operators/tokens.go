package operators

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// swap lists the edit of one token, and keeps it as a slip that may have been made again.
func (l *lister) swap(d doubt, i int, with string) {
	if with != l.At(i) {
		l.slip(d+l.oddness(i, with), one(i), with)
	}
}

// swapSigns goes by a table whose rows give an operator and what it may have been meant as, the likeliest first.
func (l *lister) swapSigns(rows ...string) {
	for i := range l.tokens {
		for _, row := range rows {
			sign, others, _ := strings.Cut(row, " ")
			if l.At(i) != sign || !l.Is(i, "++ --") && (!l.EndsValue(i-1) || i == l.Owner[i].From) {
				continue
			}
			for rank, other := range strings.Fields(others) {
				if other != "//" || l.Quotient == other {
					l.swap(doubt(rank)*possible+when(l.Owner[i].Step.Holds(i), possible), i, other)
				}
			}
		}
	}
}

var boundary = &Operator{
	Name: "boundary", list: (*lister).boundary,
	Says: lang.Text{EN: "A comparison is wrong just where its two sides are equal.", KO: "두 값이 같을 때의 비교 결과가 잘못되었습니다."},
}

func (l *lister) boundary() { l.swapSigns("< <=", "<= <", "> >=", ">= >") }

var comparison = &Operator{
	Name: "comparison", list: (*lister).comparison,
	Says: lang.Text{EN: "A comparison asks the wrong question.", KO: "비교 연산자가 잘못되었습니다."},
}

func (l *lister) comparison() {
	l.swapSigns("< > != >= ==", "<= >= == > !=", "> < != <= ==", ">= <= == < !=",
		"== != >= <= > <", "!= == < > <= >=", "=== !== >= <= > <", "!== === < > <= >=")
	opposites := map[string]string{"==": "!=", "!=": "==", "===": "!==", "!==": "==="}
	for e := range l.exprs(syntax.Binary) { // "is not this" and "is that" differ once there is a third kind of cell
		n, isNumber := l.whole(e.Parts[1])
		opposite := opposites[l.At(e.Operator)]
		for _, step := range []int{-1, 1, -2, 2} {
			if isNumber && opposite != "" && n+step >= 0 {
				l.replace(possible+doubt(max(step, -step)), between(e.Operator, e.To), opposite+" "+strconv.Itoa(n+step))
			}
		}
	}
}

var arithmetic = &Operator{
	Name: "arithmetic", list: (*lister).arithmetic,
	Says: lang.Text{EN: "A calculation uses the wrong operation.", KO: "계산에 쓴 연산자가 잘못되었습니다."},
}

func (l *lister) arithmetic() {
	l.swapSigns("+ - * ^", "- + * ^", "* + / -", "/ // % *", "// % / *", "% / //", "^ + - | &", "| & ^", "& | ^",
		"++ --", "-- ++", "+= -= =", "-= += =", "|= = &=", "^= = += |=", "*= += =")
	for e := range l.exprs(syntax.Assignment, syntax.Unary) {
		s, v := l.Owner[e.From], l.VarAt(e.From)
		switch sign := l.At(e.Operator); {
		case sign == "=" && s.Kind == syntax.Simple && (v == nil || v.At != e.From):
			l.swap(when(!l.isAddedUp(e), unusual), e.Operator, "+=")
		case sign == "-" && e.Parts[0].Kind != syntax.Number:
			l.replace(likely, e.Range, l.text(e.Parts[0]))
		case syntax.Among(sign, "++ --") && s.Head.Holds(e.From):
			l.add(likely, e.From, l.Exchange(one(e.Operator), e.Parts[0].Range))
		}
	}
}

// isAddedUp reports whether an assignment gives a cell more than a constant, and its function adds to that array's cells elsewhere.
func (l *lister) isAddedUp(assignment *syntax.Expr) bool {
	if _, isNumber := l.whole(assignment.Parts[1]); isNumber || assignment.Parts[0].Kind != syntax.Index {
		return false
	}
	function := l.Owner[assignment.From].Enclosing(syntax.Function)
	return slices.ContainsFunc(l.Exprs, func(e *syntax.Expr) bool {
		isSum := e.Kind == syntax.Assignment && l.At(e.Operator) == "+=" && l.At(e.From) == l.At(assignment.From)
		return isSum && l.Owner[e.From].Enclosing(syntax.Function) == function
	})
}

var assignOrCompare = &Operator{
	Name: "assign-or-compare", Manner: Explains, list: (*lister).assignOrCompare,
	Says: lang.Text{EN: "= and == are mixed up.", KO: "=와 ==를 혼동했습니다."},
}

func (l *lister) assignOrCompare() {
	for e := range l.exprs(syntax.Assignment, syntax.Binary) {
		s := l.Owner[e.From]
		if l.At(e.Operator) == "=" && s.Head.Holds(e.From) {
			l.replace(likely, one(e.Operator), "==")
		} else if l.Is(e.Operator, "== ===") && l.valueOf(s, syntax.Binary) == e {
			l.replace(likely, one(e.Operator), "=")
		}
	}
}

// numbers gives each whole number with its sign.
func (l *lister) numbers(yield func(*syntax.Expr, int) bool) {
	for e := range l.exprs(syntax.Number, syntax.Unary) {
		n, ok := l.whole(e)
		isSigned := e.Outer != nil && e.Outer.Kind == syntax.Unary
		if ok && !isSigned && !l.sizesArray(e.From) && !yield(e, n) {
			return
		}
	}
}

func (l *lister) become(d doubt, e *syntax.Expr, n int) {
	switch text := strconv.Itoa(n); {
	case n < 0 && l.Is(e.From-1, "+ -"):
	case e.Kind == syntax.Number:
		l.swap(d+when(n < 0, 1), e.From, text)
	default:
		l.slip(d, e.Range, text)
	}
}

var constant = &Operator{
	Name: "constant", list: (*lister).constant,
	Says: lang.Text{EN: "A number is wrong.", KO: "숫자 하나가 잘못되었습니다."},
}

func (l *lister) constant() {
	const mostCode = 5
	for e, n := range l.numbers {
		l.become(likely, e, n+1)
		l.become(likely, e, n-1)
		l.become(likely+1, e, -n)
		for other := -1; other <= mostCode && e.Outer != nil && e.Outer.Kind != syntax.Binary && e.Outer.Kind != syntax.Index; other++ {
			l.become(unusual-when(l.Has(l.Owner[e.From].Range, strconv.Itoa(other)), possible), e, other)
		}
		for _, other := range []int{n + 2, n - 2, 0, 1} {
			l.become(unusual, e, other)
		}
		for _, text := range l.usage.numbers {
			if other, err := strconv.Atoi(text); err == nil {
				l.become(remote, e, other)
			}
		}
	}
}

var wrongLimit = &Operator{
	Name: "wrong-limit", list: (*lister).wrongLimit,
	Says: lang.Text{EN: "A limit is far from what the statement allows.", KO: "한계값이 문제의 조건과 크게 다릅니다."},
}

func (l *lister) wrongLimit() {
	const least, farBeyond = 10, 2_000_001
	for e, n := range l.numbers {
		if n > 1 && n < 100 && l.boundsMainLoop(e) { // it may have been cut short for a trial
			for _, usual := range []int{1000, 1001, 100, 101} {
				l.become(possible, e, usual)
			}
		}
		if n < least || n > farBeyond {
			continue
		}
		l.become(likely, e, 10*n)
		l.become(likely+1, e, 2*n)
		l.become(possible, e, 1000*n)
		l.become(possible, e, farBeyond)
		l.become(when(n%10 != 0, unusual), e, n/10)
	}
}

// boundsMainLoop reports whether a number stands in the head of an outermost loop that has others, or calls, within it.
func (l *lister) boundsMainLoop(e *syntax.Expr) bool {
	loop := l.Owner[e.From]
	if loop.Kind != syntax.Loop || loop.Enclosing(syntax.Loop) != nil || len(loop.Bodies) == 0 || !loop.Head.Holds(e.From) {
		return false
	}
	for i := loop.Bodies[0].From; i < loop.To; i++ {
		if l.Is(i, "for while") || l.At(i+1) == "(" && l.Function(l.At(i)) != nil {
			return true
		}
	}
	return false
}

// binding is a value that a name is given.
type binding struct {
	name  int
	value *syntax.Expr
}

func (l *lister) bindings() (all []binding) {
	for _, v := range l.Vars {
		if value := l.ExprAt(v.Init); value != nil && !l.Indented {
			all = append(all, binding{v.At, value})
		}
	}
	for e := range l.exprs(syntax.Assignment) {
		target, value := e.Parts[0], e.Parts[1]
		switch {
		case l.At(e.Operator) != "=":
		case target.Kind != syntax.Sequence:
			all = append(all, binding{target.From, value})
		case value.Kind == syntax.Sequence && len(value.Parts) == len(target.Parts):
			for i, part := range target.Parts {
				all = append(all, binding{part.From, value.Parts[i]})
			}
		}
	}
	return all
}

var startValue = &Operator{
	Name: "start-value", Manner: Explains, list: (*lister).startValue,
	Says: lang.Text{EN: "A best value so far starts where a real one may equal or pass it.", KO: "최댓값이나 최솟값의 초깃값이 실제로 나올 수 있는 범위 안에 있습니다."},
}

func (l *lister) startValue() {
	const large = 50
	for _, b := range l.bindings() {
		n, ok := l.whole(b.value)
		if !ok || !l.isBestSoFar(l.At(b.name)) {
			continue
		}
		if n == 0 {
			l.slip(likely, b.value.Range, "-1")
		}
		l.slip(when(n > 0, possible)+1, b.value.Range, "-"+l.Huge)
		l.slip(when(n < large, possible), b.value.Range, l.Huge)
	}
}

// isBestSoFar reports whether a name is given a value where it is compared, or through min or max.
func (l *lister) isBestSoFar(name string) bool {
	for _, e := range l.Exprs {
		s := l.Owner[e.From]
		if e.Kind != syntax.Assignment || l.At(e.Operator) != "=" || !l.Has(e.Parts[0].Range, name) {
			continue
		}
		test := s.In.Of
		if test != nil && test.Kind == syntax.If && l.Has(test.Head, name) && l.Has(test.Head, "< > <= >=") {
			return true
		}
		if value := e.Parts[1]; l.Has(value.Range, name) && (l.Has(value.Range, "min max") || value.Kind == syntax.Conditional) {
			return true
		}
	}
	return false
}

var offByOne = &Operator{
	Name: "off-by-one", list: (*lister).offByOne,
	Says: lang.Text{EN: "A value is off by one.", KO: "값이 1만큼 어긋납니다."},
}

func (l *lister) offByOne() {
	for e := range l.exprs(syntax.Name, syntax.Index, syntax.Field, syntax.Call, syntax.Binary) {
		if e.Kind == syntax.Binary {
			if l.LevelOf(e) == syntax.Sum && l.text(e.Parts[1]) == "1" {
				l.slip(likely, e.Range, l.text(e.Parts[0]))
			}
			continue
		}
		if !l.isPlainNumber(e) || l.Is(e.To, "+ -") && l.At(e.To+1) == "1" {
			continue
		}
		for _, by := range []string{" + 1", " - 1"} {
			l.slip(l.doubtOfShifting(e), e.Range, l.inPlaceOf(e, syntax.Sum, l.text(e)+by))
		}
	}
}

// isPlainNumber reports whether an expression may be a number that is read.
func (l *lister) isPlainNumber(e *syntax.Expr) bool {
	v := l.VarAt(e.From)
	isWhole := l.Term(e.From) == e.Range && e.From != l.Owner[e.From].From
	isOwn := v != nil && v.At != e.From || e.Kind == syntax.Call && (l.callee(e) == "len" || l.isPrinted(e))
	return isWhole && isOwn && !l.IsTarget(e) && l.MayBeNumber(l.TypeOf(e))
}

func (l *lister) doubtOfShifting(e *syntax.Expr) doubt {
	s, outer := l.Owner[e.From], e.Outer
	switch {
	case l.isPrinted(e), l.At(e.From-1) == "return":
		return likely - 1
	case outer == nil:
		return possible + 1
	case s.Kind == syntax.Loop && (l.LevelOf(outer) == syntax.Comparison || outer.Kind == syntax.Call):
		return likely + 1
	case outer.Kind == syntax.Call && syntax.Among(l.callee(outer), "range subList slice splice"), l.At(e.From-1) == ":", l.At(e.To) == ":":
		return likely + 1
	case l.LevelOf(outer) == syntax.Product && l.At(e.From-2) == "]": // the size of a list
		return likely + 1
	case l.LevelOf(outer) == syntax.Product, outer.Kind == syntax.Index: // seldom wrong in one place alone
		return unusual + 1
	default:
		return possible + 1
	}
}
