package edit

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// likeWords are those that get taken for each other, a group to a line.
const likeWords = `true false
True False
min max
break continue
front back top
begin rbegin
end rend
push_back push_front
pop_back pop_front
pop popleft
append appendleft extend
pop shift
push unshift
slice splice
floor ceil round
addFirst addLast add
pollFirst pollLast poll
removeFirst removeLast
peekFirst peekLast
getFirst getLast
offerFirst offerLast
indexOf lastIndexOf
any all
some every`

// word edits a keyword, a field or the name of a function.
func (l *lister) word(i int) {
	if l.Tokens[i].Kind != source.Word || l.InType[i] || l.VarAt(i) != nil {
		return
	}
	for group := range strings.SplitSeq(likeWords, "\n") {
		for other := range strings.SplitSeq(group, " ") {
			if l.Is(i, group) {
				l.swap(1.4, i, other)
			}
		}
	}
	switch s := l.Owner[i]; {
	case isOwnField(l.File, i):
		for _, other := range l.habits.fields {
			l.swap(l.likeness(l.At(i), other), i, other)
		}
	case l.Language == source.Python && l.Source(between(i, min(i+3, s.To))) == "pop()":
		l.add(1.6, i, l.put(between(i, i+3), "pop(0)"))
	case l.Language == source.Python && l.Source(between(i, min(i+4, s.To))) == "pop(0)":
		l.add(1.6, i, l.put(between(i, i+4), "pop()"))
	case l.At(i) == "in" && l.Language == source.Python && l.At(i-1) != "not" && s.Kind == syntax.If:
		l.add(1.8, i, l.put(one(i), "not in"))
	case i == s.From && l.Is(i, "if while") && len(s.Bodies) == 1 && !s.Chained:
		l.swap(3, i, map[string]string{"if": "while", "while": "if"}[l.At(i)])
	case l.At(i+1) == "(" && slices.Contains(l.habits.functions, l.At(i)):
		for _, other := range l.habits.functions {
			if l.habits.arity[other] == l.habits.arity[l.At(i)] {
				l.swap(l.likeness(l.At(i), other)-0.4, i, other)
			}
		}
	}
}

// likeness is the cost of taking one name for another.
func (l *lister) likeness(name, other string) float64 {
	switch {
	case l.twin(name) == other:
		return 1.7
	case akin(name, other):
		return 2
	default:
		return 2.9
	}
}

// variable puts another of the same shape in a variable's place.
func (l *lister) variable(i int) {
	const near = 60
	v := l.VarAt(i)
	if v == nil || v.At == i && l.Language != source.Python || l.InType[i] || l.sizesArray(i) {
		return
	}
	isConstant := func(v *syntax.Var) bool {
		return l.Owner[v.At].Kind == syntax.Directive || !l.Scripted() && l.Has(v.Type, "const final constexpr") || len(v.Name) > 2 && v.Name == strings.ToUpper(v.Name) && v.Dims == 0
	}
	around := between(max(i-near, 0), i+near)
	for _, other := range l.Visible(i) {
		constant := isConstant(other)
		if other.Shape != v.Shape || other == v || constant && l.isTarget(i) {
			continue
		}
		cost := l.likeness(v.Name, other.Name) + 0.5*bit(!l.Has(around, other.Name)) + 0.6*bit(v.At == i) + 0.5*bit(constant != isConstant(v))
		cost -= 0.3*bit(l.Owner[other.At] == l.Owner[v.At]) + 0.7*bit(l.habits.counts[other.Name] == 1)
		l.swap(cost, i, other.Name)
		l.onBothAxes(cost+0.1, i, other.Name)
	}
	if v.Shape == "0" && v.At != i && !l.isTarget(i) {
		l.add(3.8, i, l.put(one(i), "0"))
		l.add(4, i, l.put(one(i), "1"))
	}
}

// isTarget reports whether a variable is being given a value.
func (l *lister) isTarget(i int) bool {
	return l.Is(i+1, "= += -= ^= ++ --") || l.Is(i-1, "& >> ++ --")
}

// onBothAxes makes a swap together with its twin's, as in board[x][y] for board[nx][ny].
func (l *lister) onBothAxes(cost float64, i int, with string) {
	const reach = 12
	twin, twinWith := l.twin(l.At(i)), l.twin(with)
	for j := i + 1; j < min(i+reach, l.Owner[i].To) && twin != "" && l.Lookup(twinWith, i) != nil; j++ {
		if l.At(j) == twin {
			l.add(cost, i, l.put(one(i), with), l.put(one(j), twinWith))
			return
		}
	}
}
