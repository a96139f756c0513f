package operators

import (
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var wrongVariable = &Operator{
	Name: "wrong-variable", list: (*lister).wrongVariable,
	Says: lang.Text{EN: "One variable stands where another is meant.", KO: "다른 변수를 써야 할 자리입니다."},
}

func (l *lister) wrongVariable() {
	const near = 60
	for i := range l.tokens {
		v := l.VarAt(i)
		if v == nil || v.At == i && !l.Indented {
			continue
		}
		around, isTarget := between(max(i-near, 0), i+near), l.Is(i+1, "= += -= ^= ++ --") || l.Is(i-1, "& >> ++ --")
		for _, other := range l.Visible(i) {
			if other == v || !l.Alike(v, other) || isTarget && l.isNamedConstant(other) {
				continue
			}
			d := l.likeness(v.Name, other.Name)
			d += when(!l.Has(around, other.Name), 1) + when(v.At == i, possible) + when(l.isNamedConstant(other) != l.isNamedConstant(v), 1)
			d -= when(l.Owner[other.At] == l.Owner[v.At], 1) + when(l.usage.counts[other.Name] == 1, possible)
			d -= when(l.isTestedAlike(i, other), possible)
			l.swap(d, i, other.Name)
			l.onBothAxes(d, i, other.Name)
		}
		l.fieldsOfSameName(i)
		if v.At != i && !isTarget && l.MayBeNumber(v.Type) {
			l.replace(remote, one(i), "0")
			l.replace(remote+1, one(i), "1")
		}
	}
	l.variablesForNumbers()
	l.variablesForUnknownNames()
}

// fieldsOfSameName puts ball.dir for dir, where the same loop uses both. The plain one has then often gone stale.
func (l *lister) fieldsOfSameName(i int) {
	loop := l.Owner[i].Enclosing(syntax.Loop)
	if loop == nil || l.VarAt(i).At == i {
		return
	}
	tried := map[*syntax.Var]bool{}
	for j := loop.From; j < loop.To; j++ {
		holder := l.VarAt(j)
		if holder == nil || tried[holder] || !l.Is(j+1, ". ->") || l.At(j+2) != l.At(i) || l.Lookup(holder.Name, i) != holder {
			continue
		}
		tried[holder] = true
		l.slip(likely, one(i), l.Source(between(j, j+3)))
	}
}

// isTestedAlike reports whether a cell is tested for a code for which another board's are too, so that the boards may be mixed up.
func (l *lister) isTestedAlike(i int, other *syntax.Var) bool {
	codeOf := func(token int) string {
		end := l.Term(token).To
		if l.At(end-1) != "]" || !l.Is(end, "== != === !==") || l.At(end+1) == "0" {
			return ""
		}
		return l.At(end + 1)
	}
	code := codeOf(i)
	for j := 0; j < len(l.Tokens) && code != ""; j++ {
		if l.VarAt(j) == other && codeOf(j) == code {
			return true
		}
	}
	return false
}

func (l *lister) isNamedConstant(v *syntax.Var) bool {
	inCapitals := len(v.Name) > 2 && v.Name == strings.ToUpper(v.Name) && v.Dims == 0
	return l.Owner[v.At].Kind == syntax.Directive || l.Has(v.Spelled, "const final constexpr") && l.Typed || inCapitals
}

// onBothAxes makes a swap together with its twin's, as in board[x][y] for board[nx][ny]. The twin may be in the next statement, as in x = a; y = b.
func (l *lister) onBothAxes(d doubt, i int, with string) {
	const reach = 12
	twin, twinWith := l.twin(l.At(i)), l.twin(with)
	end := l.Owner[i].To
	if next := l.Owner[i].Neighbour(1); next != nil && next.Kind == l.Owner[i].Kind && len(next.Bodies) == 0 {
		end = next.To
	}
	for j := i + 1; j < min(i+reach, end) && twin != "" && l.Lookup(twinWith, i) != nil; j++ {
		if l.At(j) == twin {
			l.add(d, i, l.Put(one(i), with), l.Put(one(j), twinWith))
			return
		}
	}
}

func (l *lister) variablesForNumbers() {
	for e := range l.numbers {
		if !l.Owner[e.From].In.Runs || e.Outer != nil && e.Outer.Kind == syntax.Sequence {
			continue
		}
		for _, v := range l.Visible(e.From) {
			if l.MayBeNumber(v.Type) {
				isUnused := l.usage.counts[v.Name] == 1 && l.Owner[e.From].Kind == syntax.Loop // a bound may have been fixed for a trial
				l.replace(when(!looksLike(l.text(e), v.Name) && !isUnused, remote)+l.oddness(e.From, v.Name), e.Range, v.Name)
			}
		}
	}
}

// looksLike reports whether a number is easily typed for a name, by one who copies from a book or a screen.
func looksLike(number, name string) bool {
	return number == "1" && name == "l" || number == "0" && syntax.Among(name, "o O")
}

// variablesForUnknownNames is for a script, which runs with a name that was mistyped.
func (l *lister) variablesForUnknownNames() {
	for e := range l.exprs(syntax.Name) {
		name := l.At(e.From)
		if l.Typed || l.VarAt(e.From) != nil || l.Is(e.To, "( =") || l.usage.counts[name] > 2 {
			continue
		}
		for _, v := range l.Visible(e.From) {
			l.swap(when(!akin(name, v.Name), remote), e.From, v.Name)
		}
	}
}

var staleSize = &Operator{
	Name: "stale-size", list: (*lister).staleSize,
	Says: lang.Text{EN: "A fixed number stands for a size that changes.", KO: "계속 바뀌는 크기 대신 고정된 값을 쓰고 있습니다."},
}

func (l *lister) staleSize() {
	for e := range l.exprs(syntax.Name) {
		if !l.isPlainNumber(e) || !l.isConstant(l.VarAt(e.From)) {
			continue
		}
		for _, v := range l.Visible(e.From) {
			if size := l.Size[v.Type.Kind]; size != "" && l.resizes(l.Top.Range, v.Name) {
				l.replace(when(!l.resizes(l.Owner[e.From].In.Range, v.Name), possible)+1, e.Range, fill(size, v.Name)[0])
			}
		}
	}
}

var wrongField = &Operator{
	Name: "wrong-field", list: (*lister).wrongField,
	Says: lang.Text{EN: "One field stands where another is meant.", KO: "다른 필드를 써야 할 자리입니다."},
}

func (l *lister) wrongField() {
	for i := range l.tokens {
		for _, other := range l.usage.fields {
			if isOwnField(l.File, i) {
				l.swap(l.likeness(l.At(i), other), i, other)
			}
		}
	}
}

var wrongFunction = &Operator{
	Name: "wrong-function", list: (*lister).wrongFunction,
	Says: lang.Text{EN: "It calls the wrong one of your functions.", KO: "엉뚱한 함수를 호출합니다."},
}

func (l *lister) wrongFunction() {
	for call := range l.exprs(syntax.Call) {
		if l.Function(l.callee(call)) == nil {
			continue
		}
		for _, other := range l.usage.functions {
			if l.arity(other) == len(call.Parts)-1 {
				l.swap(l.likeness(l.callee(call), l.NameOf(other)), call.Parts[0].To-1, l.NameOf(other))
			}
		}
	}
}

func (l *lister) arity(function *syntax.Stmt) int {
	if function.Head.Empty() || l.Source(function.Head) == "void" {
		return 0
	}
	return len(l.Split(function.Head, ","))
}

var oppositeWord = &Operator{
	Name: "opposite-word", list: (*lister).oppositeWord,
	Says: lang.Text{EN: "A word stands for its opposite, such as min for max, or one end for the other.", KO: "min과 max, 앞과 뒤처럼 짝이 되는 것 중 반대쪽을 썼습니다."},
}

func (l *lister) oppositeWord() {
	groups := []string{
		"true false", "True False", "min max", "front back top", "begin rbegin", "end rend", "push_back push_front", "pop_back pop_front",
		"pop popleft", "append appendleft extend", "pop shift", "push unshift", "slice splice", "floor ceil round", "addFirst addLast add",
		"pollFirst pollLast poll", "removeFirst removeLast", "peekFirst peekLast", "getFirst getLast", "offerFirst offerLast",
		"indexOf lastIndexOf", "any all", "some every", "MAX_VALUE MIN_VALUE", "lower_bound upper_bound", "bisect_left bisect_right",
	}
	for i := range l.tokens {
		for _, group := range groups {
			if !l.IsName(i) || !l.Is(i, group) || l.VarAt(i) != nil {
				continue
			}
			for _, other := range strings.Fields(group) {
				l.swap(likely, i, other)
			}
		}
	}
	for call := range l.exprs(syntax.Call) {
		ends := between(call.Parts[0].To-1, call.To)
		if other := map[string]string{"pop()": "pop(0)", "pop(0)": "pop()"}[l.Source(ends)]; other != "" && l.Indented {
			l.replace(likely, ends, other)
		}
	}
}

var wrongValue = &Operator{
	Name: "wrong-value", list: (*lister).wrongValue,
	Says: lang.Text{EN: "It passes or stores another value than it should.", KO: "넘기거나 저장하는 값이 잘못되었습니다."},
}

// wrongValue gives a call an argument that another call of the same function has, or a variable another of its values.
func (l *lister) wrongValue() {
	const longest = 20
	uses := map[string][]*syntax.Expr{}
	var order []*syntax.Expr
	for e := range l.exprs(syntax.Call, syntax.Assignment) {
		if e.Kind == syntax.Assignment || l.Function(l.callee(e)) != nil {
			uses[l.text(e.Parts[0])] = append(uses[l.text(e.Parts[0])], e)
			order = append(order, e)
		}
	}
	for _, e := range order {
		for _, other := range uses[l.text(e.Parts[0])] {
			for k := 1; k < min(len(e.Parts), len(other.Parts)) && !l.full(); k++ {
				value := other.Parts[k]
				if length := value.To - value.From; length > 1 && length <= longest && l.fits(value.Range, e.From) {
					l.replace(when(e.Kind == syntax.Assignment, possible), e.Parts[k].Range, l.text(value))
				}
			}
		}
	}
}

var missingGlobal = &Operator{
	Name: "missing-global", Manner: Explains, list: (*lister).missingGlobal,
	Says: lang.Text{EN: "The function gives a value to a variable of its own, and not to the global one of that name.", KO: "함수가 전역 변수가 아니라 이름만 같은 지역 변수에 값을 넣고 있습니다."},
}

func (l *lister) missingGlobal() {
	for e := range l.exprs(syntax.Assignment) {
		function, name := l.Owner[e.From].Enclosing(syntax.Function), l.At(e.From)
		if !l.Indented || function == nil || e.Parts[0].Kind != syntax.Name || l.Has(function.Head, name) {
			continue
		}
		if global := l.Lookup(name, 0); global != nil && (l.VarAt(e.From) != global || l.At(e.Operator) != "=") {
			l.add(likely, e.From, l.Insert(edit.Before, function.Bodies[0].First(), "global "+name))
		}
	}
}
