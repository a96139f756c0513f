package operators

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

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
	return l.Native && l.Owner[i].Kind == syntax.Declaration &&
		slices.ContainsFunc(l.Vars, func(v *syntax.Var) bool { return v.At < i && v.At >= l.Owner[i].From && l.sizesOf(v).Holds(i) })
}

var arrayTooSmall = &Operator{
	Name: "array-too-small", Manner: Explains, list: (*lister).arrayTooSmall,
	Says: lang.Text{EN: "An array is too small.", KO: "배열의 크기가 모자랍니다."},
}

func (l *lister) arrayTooSmall() {
	growths := []func(int) int{func(n int) int { return n + 1 }, func(n int) int { return 2*n + 2 }, func(n int) int { return 10*n + 10 }}
	for _, v := range l.Vars {
		for rank := 0; rank < len(growths) && l.Typed && !l.full(); rank++ {
			var edits []edit.Edit
			for i := v.At; i < l.sizesOf(v).To; i++ {
				if size, err := strconv.Atoi(l.At(i)); err == nil && l.At(i+1) == "]" {
					edits = append(edits, l.Put(one(i), strconv.Itoa(growths[rank](size))))
				} else if l.At(i+1) == "]" && l.IsName(i) {
					edits = append(edits, l.Put(one(i), l.At(i)+" + "+strconv.Itoa(growths[rank](0))))
				}
			}
			l.add(doubt(rank), v.At, edits...).Enlarges = v
		}
	}
}

var overflow = &Operator{
	Name: "overflow", Manner: Explains, list: (*lister).overflow,
	Says: lang.Text{EN: "A number outgrows its type, and needs a wider one: long long in C and C++, long in Java.", KO: "값이 자료형의 범위를 넘습니다. 더 큰 자료형(C와 C++은 long long, Java는 long)이 필요합니다."},
}

func (l *lister) overflow() {
	all := map[string]bool{}
	for _, v := range l.Vars {
		if !l.Typed || l.full() || v.Type.Innermost().Kind != syntax.Integer || l.Has(v.Spelled, "long ll Long") {
			continue
		}
		for i := v.Spelled.From; i < v.Spelled.To; i++ {
			if l.Is(i, "char short byte") {
				l.add(likely+1, v.At, l.Put(one(i), "int"))
			}
		}
		if l.Overflows && l.grows(v.Name) {
			all[v.Name] = true
			l.widen(likely, map[string]bool{v.Name: true}).Enlarges = v
		}
	}
	l.widen(likely+1, all)
	for e := range l.exprs(syntax.Binary) {
		if l.Typed && l.Overflows && l.At(e.Operator) == "*" && l.LevelOf(e.Parts[0]) != syntax.Product {
			l.replace(likely+1, e.Range, "("+l.Wide+") "+l.text(e))
		}
	}
}

// grows reports whether a name is given a sum or a product.
func (l *lister) grows(name string) bool {
	for _, e := range l.Exprs {
		if e.Kind == syntax.Assignment && l.At(e.From) == name && l.Has(e.Range, "+= *= + *") {
			return true
		}
	}
	return slices.ContainsFunc(l.Vars, func(v *syntax.Var) bool { return v.Name == name && l.Has(v.Init, "+ *") })
}

// widen gives more bits to some variables, and to the variables and functions that their values flow into.
func (l *lister) widen(d doubt, names map[string]bool) *Proposal {
	l.followFlow(names)
	places := map[int]bool{}
	mark := func(r syntax.Range) {
		for i := r.From; i < r.To; i++ {
			places[i] = places[i] || l.Is(i, "int Integer")
		}
	}
	for _, v := range l.Vars {
		if names[v.Name] {
			mark(v.Spelled)
		}
	}
	for _, function := range l.usage.functions {
		if names[l.NameOf(function)] {
			mark(between(function.From, function.Head.From))
		}
	}
	for _, b := range l.bindings() {
		if names[l.At(b.name)] && l.At(b.value.From) == "new" {
			mark(between(b.value.From, b.value.From+2))
		}
	}
	var edits []edit.Edit
	var tokens []int
	for i := range l.Tokens {
		if places[i] {
			edits, tokens = append(edits, l.Put(one(i), map[string]string{"int": l.Wide, "Integer": "Long"}[l.At(i)])), append(tokens, i)
		}
	}
	if len(tokens) == 0 {
		return &Proposal{}
	}
	p := l.add(d, tokens[0], append(edits, l.wideFormats(places)...)...)
	p.Tokens = tokens
	return p
}

func (l *lister) followFlow(names map[string]bool) {
	// A comparison or an index passes no value on.
	var carries func(e *syntax.Expr) bool
	carries = func(e *syntax.Expr) bool {
		switch {
		case e == nil || l.TypeOf(e).Kind == syntax.Boolean:
			return false
		case e.Kind == syntax.Name, e.Kind == syntax.Index, e.Kind == syntax.Call && l.Function(l.callee(e)) != nil:
			return names[l.At(e.From)]
		default:
			return slices.ContainsFunc(e.Parts, carries)
		}
	}
	for known := 0; known < len(names); {
		known = len(names)
		for _, v := range l.Vars {
			if carries(l.ExprAt(v.Init)) {
				names[v.Name] = true
			}
		}
		for _, e := range l.Exprs {
			function := l.Owner[e.From].Enclosing(syntax.Function)
			if e.Kind == syntax.Assignment && carries(e.Parts[1]) {
				names[l.At(e.From)] = true
			} else if l.At(e.From-1) == "return" && function != nil && carries(e) {
				names[l.NameOf(function)] = true
			}
		}
	}
}

// wideFormats changes the %d of each value, in a call such as printf, whose type has been widened.
func (l *lister) wideFormats(widened map[int]bool) (edits []edit.Edit) {
	isWidened := func(e *syntax.Expr) bool {
		for i := e.From; i < e.To; i++ {
			if v := l.VarAt(i); v != nil {
				return widened[v.Spelled.To-1]
			} else if function := l.Function(l.At(i)); function != nil {
				return widened[function.Head.From-3]
			}
		}
		return false
	}
	for call := range l.exprs(syntax.Call) {
		if !l.Native || !syntax.Among(l.callee(call), "printf scanf") || len(call.Parts) < 3 {
			continue
		}
		pieces := strings.Split(l.text(call.Parts[1]), "%")
		for i := 1; i < len(pieces) && i+1 < len(call.Parts); i++ {
			if strings.HasPrefix(pieces[i], "d") && isWidened(call.Parts[i+1]) {
				pieces[i] = "ll" + pieces[i]
			}
		}
		edits = append(edits, l.Put(call.Parts[1].Range, strings.Join(pieces, "%")))
	}
	return edits
}

var negativeRemainder = &Operator{
	Name: "negative-remainder", Manner: Explains, list: (*lister).negativeRemainder,
	Says: lang.Text{EN: "The remainder of a negative number is negative in this language.", KO: "이 언어에서는 음수의 나머지가 음수입니다."},
}

func (l *lister) negativeRemainder() {
	var all []slip
	for e := range l.exprs(syntax.Binary) {
		if l.TruncatesRemainder && l.At(e.Operator) == "%" && e.Parts[0].Kind != syntax.Number {
			mended := l.Put(e.Range, fmt.Sprintf("(%s + %s) %% %[2]s", l.text(e), l.text(e.Parts[1])))
			l.add(when(!l.Has(e.Range, "- *"), possible), e.From, mended)
			if e.Parts[0].Kind == syntax.Group && !slices.ContainsFunc(all, func(outer slip) bool { return outer.Changes[0].To > mended.Changes[0].From }) {
				all = append(all, slip{Edit: mended, token: e.From})
			}
		}
	}
	for i := 1; i < len(all); i++ {
		l.addTogether(likely, all[i-1], all[i])
	}
	l.addTogether(likely, all...)
}

var missingModulus = &Operator{
	Name: "missing-modulus", Manner: Explains, list: (*lister).missingModulus,
	Says: lang.Text{EN: "The statement asks for a remainder, and here none is taken.", KO: "나머지를 구해야 하는데 나머지 연산이 빠졌습니다."},
}

func (l *lister) missingModulus() {
	for _, modulus := range l.moduli() {
		var printed []slip
		stored := map[string][]slip{}
		var names []string
		for e := range l.exprs(syntax.Name, syntax.Index, syntax.Call, syntax.Binary, syntax.Assignment) {
			mended := l.reduced(e, modulus)
			if mended.Void {
				continue
			}
			l.add(when(e.Kind == syntax.Assignment, 1), e.From, mended)
			if name := l.At(e.From); e.Kind != syntax.Assignment {
				printed = append(printed, slip{Edit: mended, token: e.From})
			} else {
				names = append(names, name)
				stored[name] = append(stored[name], slip{Edit: mended, token: e.From})
			}
		}
		var all []slip
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			l.addTogether(likely+1, stored[name]...)
			l.addTogether(possible, slices.Concat(stored[name], printed)...)
			all = append(all, stored[name]...)
		}
		l.addTogether(possible, slices.Concat(all, printed)...)
	}
}

// reduced takes the remainder of what is printed, or of a sum or a product that is stored.
func (l *lister) reduced(e *syntax.Expr, modulus string) edit.Edit {
	if e.Kind != syntax.Assignment {
		if l.isPrinted(e) && l.MayBeNumber(l.TypeOf(e)) {
			return l.Put(e.Range, l.operand(e, syntax.Product)+" % "+modulus)
		}
		return edit.Edit{Void: true}
	}
	target, value := l.text(e.Parts[0]), e.Parts[1]
	switch sign := l.At(e.Operator); {
	case l.Owner[e.From].Kind != syntax.Simple:
	case sign == "+=" || sign == "*=":
		return l.Put(e.Range, fmt.Sprintf("%s = (%[1]s %s %s) %% %s", target, sign[:1], l.operand(value, syntax.Sum), modulus))
	case sign == "=" && value.Kind == syntax.Binary && l.Is(value.Operator, "+ *") && l.At(value.From) != "[":
		return l.Put(value.Range, l.operand(value, syntax.Product)+" % "+modulus)
	}
	return edit.Edit{Void: true}
}

// moduli returns the file's own large ones, and those of the usual ones that would explain the wrong answer.
func (l *lister) moduli() (moduli []string) {
	for e := range l.exprs(syntax.Binary) {
		if divisor := e.Parts[1]; l.At(e.Operator) == "%" && (l.isLimit(divisor.From) || strings.EqualFold(l.text(divisor), "mod")) {
			moduli = append(moduli, l.text(divisor))
		}
	}
	wantWord, gotWord := firstDifferentWords(l.Want, l.Got)
	want, wantIsNumber := new(big.Int).SetString(wantWord, 10)
	got, gotIsNumber := new(big.Int).SetString(gotWord, 10)
	for _, usual := range []int64{1_000_000_009, 1_000_000_007, 1_000_000_003, 1_000_000_000, 998_244_353, 1_000_000, 15746, 10007, 9901} {
		modulus := big.NewInt(usual)
		if len(moduli) == 0 && wantIsNumber && gotIsNumber && new(big.Int).Mod(got, modulus).Cmp(want) == 0 {
			moduli = append(moduli, modulus.String())
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(moduli)))
}

var missingAbs = &Operator{
	Name: "missing-abs", Manner: Explains, list: (*lister).missingAbs,
	Says: lang.Text{EN: "A difference may be negative, where a distance is meant.", KO: "거리를 구해야 하는데 절댓값을 씌우지 않았습니다."},
}

func (l *lister) missingAbs() {
	var previous slip
	for e := range l.exprs(syntax.Binary) {
		if l.At(e.Operator) != "-" || e.Parts[1].Kind == syntax.Number || l.At(e.From-2) == "abs" {
			continue
		}
		operands := l.Operands(e, syntax.Sum)
		difference := between(operands[len(operands)-2].From, e.To)
		place := difference
		if e.Outer != nil && e.Outer.Kind == syntax.Group && difference == e.Range {
			place = e.Outer.Range
		}
		mended := slip{Edit: l.Put(place, fill(l.Abs, l.Source(difference))[0]), token: e.From}
		l.add(likely, e.From, mended.Edit)
		if len(previous.Changes) > 0 && l.Owner[previous.token] == l.Owner[e.From] {
			l.addTogether(likely, previous, mended)
		}
		previous = mended
	}
}

var recursionLimit = &Operator{
	Name: "recursion-limit", Manner: Explains, list: (*lister).recursionLimit,
	Says: lang.Text{EN: "Python stops a recursion at a depth of 1000, unless sys.setrecursionlimit allows more.", KO: "파이썬은 sys.setrecursionlimit으로 늘리지 않으면 재귀를 깊이 1000에서 멈춥니다."},
}

func (l *lister) recursionLimit() {
	const roomy = "10**6"
	if !l.Indented || !l.TooDeep || len(l.Top.Stmts) == 0 {
		return
	}
	for _, call := range l.Exprs {
		if call.Kind == syntax.Call && l.callee(call) == "setrecursionlimit" {
			l.replace(likely, l.Inside(call.Parts[0].To), roomy)
			return
		}
	}
	for _, function := range l.usage.functions {
		if l.Has(function.Bodies[0].Range, l.NameOf(function)) {
			l.add(likely, function.From, l.Insert(edit.Before, l.Top.First(), "import sys"+l.Newline+"sys.setrecursionlimit("+roomy+")"))
		}
	}
}
