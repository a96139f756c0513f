package edit

import (
	"slices"
	"strconv"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// operands drops one side of an operator, or swaps the two.
func (l *lister) operands(i int) {
	level := l.Precedence(i)
	if level != syntax.Or && level != syntax.And && level != syntax.Sum && level != syntax.Product {
		return
	}
	left, right := l.Operands(i)
	if left.Empty() || right.Empty() {
		return
	}
	whole, dropping := between(left.From, right.To), 2.6
	switch {
	case level <= syntax.And:
		dropping = 1.5
		l.add(2.2, i, l.exchange(left, right))
		if level == syntax.And && (l.Precedence(left.From-1) == level || l.Precedence(right.To) == level) { // the || must not part the rest of the chain
			l.add(1.3, i, l.put(whole, "("+l.Source(left)+l.spell(" || ", " or ")+l.Source(right)+")"))
		}
		for _, operand := range []syntax.Range{left, right} {
			l.negated(2, operand)
			l.withTwin(operand, l.At(i))
		}
	case l.Source(right) == "1":
		dropping = 0.7 // tidier than the + 0 that comes to the same
	case l.Is(i, "- / %"):
		l.add(2.6, i, l.exchange(left, right))
	}
	l.add(dropping, i, l.put(whole, l.Source(left)))
	if l.Precedence(left.From-1) != level {
		l.add(max(dropping, 1.5), i, l.put(whole, l.Source(right)))
	}
}

// otherValue turns "is not this" into "is that", and back. They differ once there is a third kind of cell.
func (l *lister) otherValue(i int) {
	n, err := strconv.Atoi(l.At(i + 1))
	if err != nil || !l.Is(i, "== != === !==") {
		return
	}
	for _, other := range []int{n - 1, n + 1, n - 2, n + 2} {
		if other >= 0 {
			l.add(2.3+0.3*bit(other < n-1 || other > n+1), i, l.put(between(i, i+2), otherOperators(l.At(i))[0]+" "+strconv.Itoa(other)))
		}
	}
}

// negated puts a "not" before a condition that no other edit turns round.
func (l *lister) negated(cost float64, condition syntax.Range) {
	if condition.Empty() || l.Is(condition.From, "! not") {
		return
	}
	text := l.Source(condition)
	if l.Term(condition.From) != condition && l.Match[condition.From] != condition.To-1 {
		if l.Find(condition, "&& || and or") == condition.To {
			return
		}
		text = "(" + text + ")"
	}
	l.add(cost, condition.From, l.put(condition, l.spell("!", "not ")+text))
}

// spell chooses between the words of the braced languages and Python's.
func (l *lister) spell(braced, python string) string {
	if l.Language == source.Python {
		return python
	}
	return braced
}

// withTwin adds the same test on the other axis, if it is missing.
func (l *lister) withTwin(operand syntax.Range, operator string) {
	twin, s := l.mirrored(operand), l.Owner[operand.From]
	for i := s.From; i < s.To && i < s.From+200; i++ {
		if l.Source(between(i, min(i+operand.To-operand.From, s.To))) == twin {
			return
		}
	}
	l.add(2.2, operand.From, l.put(operand, l.Source(operand)+" "+operator+" "+twin))
}

// conditions negates the condition of an if or a while, or adds to it a test from elsewhere.
func (l *lister) conditions(s *syntax.Stmt) {
	if s.Head.Empty() || s.Kind != syntax.If && l.At(s.From) != "while" {
		return
	}
	l.negated(1.6, s.Head)
	own := l.Source(s.Head)
	both := func(cost float64, test string) {
		l.add(cost, s.Head.From, l.put(s.Head, own+l.spell(" || ", " or ")+test))
		l.add(cost, s.Head.From, l.put(s.Head, own+l.spell(" && ", " and ")+test))
	}
	if twin := l.mirrored(s.Head); twin != own && l.Find(s.Head, "&& || and or") == s.Head.To {
		both(2.4, twin)
	}
	for _, other := range l.Stmts {
		if other == s || other.Kind != syntax.If {
			continue
		}
		for _, test := range l.Split(other.Head, "&& || and or") {
			if !test.Empty() && l.fits(test, s.Head.From) && l.sharesName(test, s.Head) {
				both(3.9, l.Source(test))
			}
		}
	}
}

// fits reports whether every variable of some tokens can be named at another place.
func (l *lister) fits(r syntax.Range, at int) bool {
	for i := r.From; i < r.To; i++ {
		if v := l.VarAt(i); v != nil && !r.Holds(v.At) || v != nil && l.Language == source.Python && l.Owner[i].Kind == syntax.Simple {
			if there := l.Lookup(v.Name, at); there == nil || there.At >= at && there.Scope != l.Top.Range && l.Owner[there.At].In.Runs {
				return false
			}
		}
	}
	return true
}

func (l *lister) sharesName(a, b syntax.Range) bool {
	for i := a.From; i < a.To; i++ {
		if l.VarAt(i) != nil && l.Has(b, l.At(i)) {
			return true
		}
	}
	return false
}

// lists swaps two neighbours among arguments, indexes or the entries of a table.
func (l *lister) lists(open int) {
	const mostApart, longest = 4, 40
	if !l.Is(open, "( [ {") || l.Match[open] == open || l.sizesArray(open) || l.Owner[open].Kind == syntax.Directive {
		return
	}
	for _, body := range l.Owner[open].Bodies {
		if body.From == open && !body.Bare {
			return
		}
	}
	if next := l.Match[open] + 1; l.At(open) == "[" && l.At(next) == "[" && !l.InType[open] {
		l.add(1.9, open, l.exchange(l.Inside(open), l.Inside(next)))
	}
	items := l.Split(l.Inside(open), ",")
	for i := 0; i < len(items) && len(items) <= longest && l.Find(l.Inside(open), "; for") == l.Match[open]; i++ {
		for j := i + 1; j < min(len(items), i+mostApart); j++ {
			if !items[i].Empty() && l.Tokens[items[i].From].Kind != source.Literal {
				l.add(1.6+0.4*float64(j-i), items[i].From, l.exchange(items[i], items[j]))
			}
		}
	}
}

// offByOne adds or takes 1 from a number that has a name.
func (l *lister) offByOne(i int) {
	v := l.VarAt(i)
	if v == nil && !l.Is(i, "len") || v != nil && v.At == i || l.InType[i] || l.sizesArray(i) {
		return
	}
	term := l.Term(i)
	isWhole := term.To > i+1 || v != nil && v.Dims == 0
	if !isWhole || !l.IsNumber(term) || term.From == l.Owner[i].From || l.Is(term.To, "= += -= ++ -- * / % >>") || l.Is(i-1, "++ -- * / % - & >> for") || l.Is(term.To, "+ -") && l.At(term.To+1) == "1" {
		return
	}
	cost := 2.7
	if l.Owner[i].Kind == syntax.Loop && l.Owner[i].Head.Holds(i) && l.Precedence(i-1) == syntax.Comparison || l.Is(i-2, "range print println log subList slice splice") || l.Is(i-1, "return << :") || l.At(term.To) == ":" && l.At(term.To+1) == "]" {
		cost = 1.9
	} else if l.At(i-1) == "[" { // seldom wrong in one place alone
		cost = 3.2
	}
	for _, by := range []string{" + 1", " - 1"} {
		l.add(cost, i, l.put(term, l.Source(term)+by))
	}
	if l.Language == source.Python && l.Is(term.To, ") :") && (l.At(i-1) == "in" || l.At(i-2) == "extend") || l.Language == source.Python && l.Is(i-1, "+= =") && term.To == l.Owner[i].To {
		l.add(2.8, i, l.put(term, l.Source(term)+"[::-1]"))
		l.add(3.2, i, l.put(term, l.Source(term)+"[:]"))
	}
}

// borrowed gives a call an argument that another call of the same function has, or a variable another of its values.
func (l *lister) borrowed(i int) {
	const longest = 20
	valuesAt := func(i int) []syntax.Range {
		if s := l.Owner[i]; l.At(i+1) == "=" && s.Kind == syntax.Simple {
			return []syntax.Range{between(i+2, l.Find(between(i+2, s.To), "; ,"))}
		} else if l.At(i+1) == "(" && s.Kind != syntax.Function && slices.Contains(l.habits.functions, l.At(i)) {
			return l.Split(l.Inside(i+1), ",")
		}
		return nil
	}
	own := valuesAt(i)
	for j := 0; j < len(l.Tokens) && len(own) > 0; j++ {
		if j == i || l.At(j) != l.At(i) || l.At(j+1) != l.At(i+1) || l.Owner[j] == nil {
			continue
		}
		for k, other := range valuesAt(j) {
			if k < len(own) && other.To-other.From > 1 && other.To-other.From <= longest && l.fits(other, i) {
				l.add(2.4+0.6*bit(l.At(i+1) == "="), i, l.put(own[k], l.Source(other)))
			}
		}
	}
}
