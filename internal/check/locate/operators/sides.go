package operators

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// The samples are mostly square, so a program that takes a board's height for its width passes them.

var wrongSide = &Operator{
	Name: "wrong-side", Manner: Explains, list: (*lister).wrongSide,
	Says: lang.Text{EN: "One size is used for both the rows and the columns, and the board need not be square.", KO: "행과 열에 같은 크기를 쓰고 있습니다. 판이 정사각형이 아닐 수도 있습니다."},
}

// wrongSide gives one of two axes the size that is declared next to the one which both have.
func (l *lister) wrongSide() {
	for i := range l.Tokens {
		if l.full() {
			return
		}
		size := l.VarAt(i)
		if size == nil || !l.editable(i) || !l.measuresAxis(i) || !l.measuresOtherAxis(i) {
			continue
		}
		for _, other := range l.Visible(i) {
			if l.areDeclaredTogether(size, other) {
				l.slip(likely, one(i), other.Name)
			}
		}
	}
}

// measuresAxis reports whether a token is the upper bound of an index, or the length with which a row or a board is made.
func (l *lister) measuresAxis(i int) bool {
	isBound := l.Is(i-1, "< <= > >=")
	isRange := l.At(i-1) == "(" && l.At(i-2) == "range"
	isRepeat := l.At(i-1) == "*" && l.At(i-2) == "]"
	isLength := l.At(i-1) == "[" && l.Has(between(l.Owner[i].From, i), "new")
	return isBound || isRange || isRepeat || isLength
}

// measuresOtherAxis reports whether the same size is a token's for another index, in its statement or in a loop just around or within that.
func (l *lister) measuresOtherAxis(i int) bool {
	own := l.Owner[i]
	for j := range l.Tokens {
		if j == i || l.VarAt(j) != l.VarAt(i) || l.Owner[j] == nil || !l.measuresAxis(j) {
			continue
		}
		other := l.Owner[j]
		areNested := own.Kind == syntax.Loop && other.Kind == syntax.Loop && (own.In.Of == other || other.In.Of == own)
		isOfSameIndex := l.boundedBy(i) != "" && l.boundedBy(i) == l.boundedBy(j)
		if areNested || own == other && !isOfSameIndex {
			return true
		}
	}
	return false
}

// boundedBy returns the text of what is compared with the bound that begins at a token, or "" if none does.
func (l *lister) boundedBy(i int) string {
	test := l.ExprAt(one(i))
	for test != nil && (test.Kind != syntax.Binary || test.Operator != i-1) {
		test = test.Outer
	}
	if test == nil || l.LevelOf(test) != syntax.Comparison {
		return ""
	}
	chain := l.Operands(test.Parts[0], syntax.Comparison) // as in 0 <= r < n
	return l.Source(chain[len(chain)-1].Range)
}

// areDeclaredTogether reports whether two numbers stand side by side in one statement, or begin two that follow each other.
func (l *lister) areDeclaredTogether(v, other *syntax.Var) bool {
	home, otherHome := l.Owner[v.At], l.Owner[other.At]
	if v == other || home == nil || otherHome == nil || !l.MayBeNumber(other.Type) {
		return false
	}
	if home == otherHome {
		const pastComma = 2
		return other.At == v.At+pastComma || v.At == other.At+pastComma
	}
	return home.Kind == syntax.Declaration && otherHome.Kind == syntax.Declaration && (home.Neighbour(1) == otherHome || home.Neighbour(-1) == otherHome)
}
