package edit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// swap is the edit of one token.
type swap struct {
	token int
	with  string
	cost  float64
}

func (l *lister) swap(cost float64, i int, with string) {
	if with == l.At(i) {
		return
	}
	cost += 0.6 * l.oddness(i, with)
	l.swaps = append(l.swaps, swap{i, with, cost})
	l.add(cost, i, l.put(one(i), with))
}

// otherOperators lists what each may have been meant as, the likeliest first.
func otherOperators(operator string) []string {
	const table = `
< <= > != >= ==
<= < >= == > !=
> >= < != <= ==
>= > <= == < !=
== != >= <= > <
!= == < > <= >=
=== !== >= <= > <
!== === < > <= >=
&& ||
|| &&
and or
or and
+ - * ^
- + * ^
* + / -
/ % * //
// % / *
% / //
^ + - | &
| & ^
& | ^
++ --
-- ++
+= -= =
-= += =
|= = &=
^= = += |=
*= += =
`
	_, row, _ := strings.Cut(table, "\n"+operator+" ")
	row, _, _ = strings.Cut(row, "\n")
	return strings.Fields(row)
}

func (l *lister) operator(i int) {
	s := l.Owner[i]
	switch binary := l.EndsValue(i-1) && i > s.From; {
	case l.InType[i] || l.sizesArray(i):
		return
	case l.Is(i, "! not") && l.At(i-1) != "is", l.At(i) == "-" && !binary && l.Tokens[min(i+1, len(l.Tokens)-1)].Kind != source.Number:
		l.add(1.4, i, part{changes: []change{{source.Span{From: l.Tokens[i].From, To: l.Tokens[min(i+1, len(l.Tokens)-1)].From}, ""}}})
		return
	case l.At(i) == "=" && s.Head.Holds(i):
		l.swap(0.8, i, "==")
	case l.At(i) == "=" && s.Kind == syntax.Simple && (!l.Scripted() || l.VarAt(s.From) == nil || l.VarAt(s.From).At != s.From):
		l.swap(2.6, i, "+=")
	case l.At(i) == "==" && s.Kind == syntax.Simple && l.Term(s.From).To == i:
		l.swap(0.8, i, "=")
	case l.Is(i, "++ --") && s.Head.Holds(i) && binary:
		l.add(1.3, i, l.exchange(one(i-1), one(i)))
	case l.Is(i, "++ --") && s.Head.Holds(i):
		l.add(1.3, i, l.exchange(one(i), l.Term(i+1)))
	case !binary && !l.Is(i, "++ --"):
		return
	}
	for rank, other := range otherOperators(l.At(i)) {
		if other != "//" || l.Language == source.Python {
			l.swap(1+0.55*float64(rank)+0.6*bit(s.Step.Holds(i)), i, other)
		}
	}
}

// value returns a whole number with its sign, and the tokens that spell it.
func (l *lister) value(i int) (n int, spelled syntax.Range, ok bool) {
	n, err := strconv.Atoi(l.At(i))
	if l.At(i-1) == "-" && (!l.EndsValue(i-2) || l.Owner[i].From == i-1) {
		return -n, between(i-1, i+1), err == nil
	}
	return n, one(i), err == nil
}

func (l *lister) number(i int) {
	n, spelled, ok := l.value(i)
	if !ok || l.InType[i] || l.sizesArray(i) {
		return
	}
	become := func(cost float64, other int) {
		switch text := strconv.Itoa(other); {
		case other < 0 && l.Is(spelled.From-1, "+ -"), other == n:
		case spelled.From == i && other >= 0:
			l.swap(cost, i, text)
		default:
			l.add(cost+0.5*bit(n >= 0), i, l.put(spelled, text))
		}
	}
	become(1.1, n+1)
	become(1.1, n-1)
	become(1.7, -n)
	if l.Is(spelled.From-1, "( [ { , :") && l.Is(i+1, ") ] } ,") && l.At(spelled.From-1)+l.At(i+1) != "[]" { // an entry of a table
		for other := -1; other <= 5; other++ {
			become(2.4-0.8*bit(l.Has(l.Owner[i].Range, strconv.Itoa(other))), other)
		}
	}
	for _, other := range []int{n + 2, n - 2, 0, 1} {
		become(2.5, other)
	}
	if n >= 10 {
		become(1.8, 10*n)
		become(1.8+bit(n%10 != 0), n/10)
		become(2.8, 1000*n) // a cap that should not be there
	}
	for _, text := range l.habits.numbers {
		if other, err := strconv.Atoi(text); err == nil {
			become(3.4, other)
		}
	}
	for _, v := range l.Visible(i) {
		if v.Shape == "0" && l.Owner[i].In.Runs && !l.Is(i+1, ", ] }") {
			l.add(3.9+l.oddness(i, v.Name), i, l.put(spelled, v.Name))
		}
	}
}

// sizesOf returns the brackets that give an array its size.
func (l *lister) sizesOf(v *syntax.Var) syntax.Range {
	if l.At(v.Init.From) == "new" && !v.Init.Empty() {
		return between(v.Init.From, l.Find(v.Init, "{"))
	}
	end := v.At + 1
	for l.At(end) == "[" {
		end = l.Match[end] + 1
	}
	return between(v.At+1, end)
}

// sizesArray reports whether a token is in a size that C or C++ must know when it compiles.
func (l *lister) sizesArray(i int) bool {
	return l.Native() && l.Owner[i].Kind == syntax.Declaration &&
		slices.ContainsFunc(l.Vars, func(v *syntax.Var) bool { return v.At < i && v.At >= l.Owner[i].From && l.sizesOf(v).Holds(i) })
}
