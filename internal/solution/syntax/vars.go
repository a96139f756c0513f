package syntax

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
)

// Var is a variable, a parameter or a field.
type Var struct {
	Name string
	// At is where it is declared, or in Python first assigned.
	At int
	// Spelled is its type as it is declared, which in a script is empty.
	Spelled Range
	Type    Type
	// Dims counts the brackets of an array, or in a script the most indexes that it is given.
	Dims int
	// Init is its first value, or the arguments of its constructor.
	Init, Scope Range
	// methods are those of a C++ field's class that are defined outside it. They can name it too.
	methods []Range
}

const (
	modifiers = "static const constexpr final public private protected volatile register extern inline struct enum"
	numbers   = "int long short unsigned signed char byte size_t ll Integer auto var"
)

// typeEnd returns the end of the type that begins a declaration, or the range's start if it is none.
func (f *File) typeEnd(r Range) int {
	i := r.From
	for f.Is(i, modifiers) {
		i++
	}
	if !f.Typed || !f.IsName(i) && f.At(i) != "var" {
		return r.From
	}
	for i++; i < r.To; i++ {
		continues := f.InType[i] || f.Is(i, ":: . const") || f.Is(i-1, ":: .") || f.Is(i, numbers+" double") && f.Is(i-1, numbers)
		if !continues && (f.At(i)+f.At(i+1) != "[]" && f.At(i-1)+f.At(i) != "[]") {
			break
		}
	}
	name := i
	for f.Native && f.Is(name, "* & &&") {
		name++
	}
	if name < r.To && (f.IsName(name) && (name+1 == r.To || f.Is(name+1, "= ; , [ ( { :")) || f.At(i-1) == "auto" && f.At(name) == "[") {
		return i
	}
	return r.From
}

func (f *File) findVars() {
	if f.Indented {
		f.findAllAssigned()
		return
	}
	for _, s := range f.Stmts {
		rest := Range{s.From, s.In.To}
		if !s.In.Runs || s.In == f.Top {
			rest = s.In.Range
		}
		switch {
		case s.Kind == Declaration:
			f.declare(Range{s.From, f.Find(s.Range, ";")}, rest)
		case s.Kind == Loop && f.IsName(s.From) && f.IsName(s.Head.From) && f.Lookup(f.At(s.Head.From), s.From) == nil: // a macro's counter
			f.addVar(&Var{Name: f.At(s.Head.From), At: s.Head.From, Scope: s.Range})
		case s.Kind == Loop && s.Init.Empty():
			f.declare(Range{s.Head.From, f.Find(s.Head, ": of in")}, s.Range)
		case s.Kind == Loop:
			f.declare(s.Init, s.Range)
		case s.Kind == Class && f.Native && len(s.Bodies) > 0 && f.At(s.From) != "typedef":
			f.declarators(Range{s.From + 1, s.Bodies[0].From}, Range{s.Bodies[0].To, s.To - 1}, rest)
		case s.Kind == Directive && f.At(s.From+1) == "define" && s.To-s.From == 4 && f.Tokens[s.To-1].Kind == source.Number:
			f.addVar(&Var{Name: f.At(s.From + 2), At: s.From + 2, Init: Range{s.To - 1, s.To}, Scope: f.Top.Range})
		}
		if s.Kind == Function {
			f.declareParameters(s.Head, s.Range)
		}
	}
	for i := range f.Tokens {
		if f.EndsAtLineBreak && i > 0 && f.Owner[i] != nil && (f.At(i) == "=>" || f.At(i) == "{" && f.At(f.Match[i-1]-1) == "function") {
			f.declareNames(Range{f.Match[i-1], i}, Range{i, f.Owner[i].To})
		}
	}
	f.findOuterMethods()
}

func (f *File) addVar(v *Var) {
	f.Vars = append(f.Vars, v)
	f.varsNamed[v.Name] = append(f.varsNamed[v.Name], v)
}

func (f *File) declareParameters(list, scope Range) {
	for _, parameter := range f.Split(list, ",") {
		if !f.Typed {
			f.declareNames(Range{parameter.From, f.Find(parameter, "= :")}, scope)
		} else {
			f.declare(parameter, scope)
		}
	}
}

func (f *File) declare(r, scope Range) {
	end := f.typeEnd(r)
	if !f.Typed && f.Is(r.From, "let var const") {
		end++
	}
	if end > r.From {
		f.declarators(Range{r.From, end}, Range{end, r.To}, scope)
	}
}

func (f *File) declarators(kind, list, scope Range) {
	for i := kind.From; i < kind.To; i++ {
		f.InType[i] = true
	}
	for _, d := range f.Split(list, ",") {
		v := Var{Spelled: kind, Scope: scope, Dims: strings.Count(f.Source(kind)[strings.LastIndexByte(f.Source(kind), '>')+1:], "[")}
		for ; d.From < d.To && f.Is(d.From, "* & &&"); d.From++ {
			f.InType[d.From], v.Dims = true, v.Dims+strings.Count(f.At(d.From), "*")
		}
		if d.Empty() {
			continue
		}
		after := max(f.Match[d.From], d.From) + 1
		for ; after < d.To && f.At(after) == "["; after = f.Match[after] + 1 {
			v.Dims++
		}
		switch {
		case after >= d.To:
		case f.At(after) == "=":
			v.Init = Range{after + 1, d.To}
		default:
			v.Init = Range{after, d.To}
		}
		if f.IsName(d.From) {
			v.Name, v.At = f.At(d.From), d.From
			f.addVar(&v)
		} else {
			f.declareNames(Range{d.From, after}, scope)
		}
	}
}

// declareNames declares the plain names of a pattern such as [a, b], unless the scope has them.
func (f *File) declareNames(pattern, scope Range) (last *Var) {
	for i := pattern.From; i < pattern.To; i++ {
		if f.At(i) == "[" && (f.IsName(i-1) || f.At(i-1) == "]") && i > pattern.From {
			i = f.Match[i]
		} else if f.IsName(i) && f.At(i-1) != "." && (i+1 == pattern.To || !f.Is(i+1, "[ . (")) &&
			!slices.ContainsFunc(f.varsNamed[f.At(i)], func(v *Var) bool { return v.Scope == scope }) {
			last = &Var{Name: f.At(i), At: i, Scope: scope}
			f.addVar(last)
		}
	}
	return last
}

// findAllAssigned takes the outer scopes first, since a function may call a name global that is only given a value below it.
func (f *File) findAllAssigned() {
	functionsAround := func(s *Stmt) (count int) {
		for outer := s.Enclosing(Function); outer != nil; outer = outer.Enclosing(Function) {
			count++
		}
		return count
	}
	outerFirst := slices.Clone(f.Stmts)
	slices.SortStableFunc(outerFirst, func(a, b *Stmt) int { return functionsAround(a) - functionsAround(b) })
	for _, s := range outerFirst {
		f.findAssigned(s)
		if s.Kind == Function {
			f.declareParameters(s.Head, s.Range)
		}
	}
	slices.SortStableFunc(f.Vars, func(a, b *Var) int { return a.At - b.At })
}

// findAssigned declares what a Python statement binds.
func (f *File) findAssigned(s *Stmt) {
	scope, own := f.Top.Range, s.Range
	if function := s.Enclosing(Function); function != nil {
		scope = function.Range
	}
	if len(s.Bodies) > 0 {
		own.To = s.Bodies[0].From
	} else if equals := f.Find(own, "="); equals < own.To {
		if f.isSharedName(own.From, scope) {
			return
		}
		if v := f.declareNames(Range{own.From, equals}, scope); v != nil && equals == own.From+1 {
			v.Init = Range{equals + 1, own.To}
		}
	}
	for i := own.From; i < own.To; i++ {
		if f.At(i) != "for" {
			continue
		}
		if targets := (Range{i + 1, f.Find(Range{i, own.To}, "in")}); i == own.From {
			f.declareNames(targets, scope)
		} else {
			f.declareNames(targets, own)
		}
	}
}

// VarAt returns the variable that a token names, or nil.
func (f *File) VarAt(i int) *Var {
	if !f.IsName(i) || f.Is(i-1, ". -> ?.") {
		return nil
	}
	return f.Lookup(f.At(i), i)
}

// Lookup returns the variable that a name means at a place, or nil.
func (f *File) Lookup(name string, at int) (found *Var) {
	var innermost Range
	for _, v := range f.varsNamed[name] {
		scope := v.scopeAround(at)
		if scope.Holds(at) && (found == nil || scope.hides(innermost)) {
			found, innermost = v, scope
		}
	}
	return found
}

// hides reports whether a scope is the inner of two that overlap. Both begin at once if a file opens with a function.
func (r Range) hides(other Range) bool {
	if r.From == other.From {
		return r.To <= other.To
	}
	return r.From > other.From
}

// Visible returns the variables that can be named at a place.
func (f *File) Visible(at int) (visible []*Var) {
	for _, v := range f.Vars {
		mayComeLater := !f.Native || f.IsField(v)
		ready := v.At < at || mayComeLater && f.Owner[at] != nil && f.Owner[v.At].Enclosing(Function) != f.Owner[at].Enclosing(Function)
		if v.scopeAround(at).Holds(at) && ready && !v.Init.Holds(at) && f.Lookup(v.Name, at) == v {
			visible = append(visible, v)
		}
	}
	return visible
}

// IsMacro reports whether the file defines a name for the preprocessor.
func (f *File) IsMacro(name string) bool {
	return slices.ContainsFunc(f.Stmts, func(s *Stmt) bool {
		return s.Kind == Directive && f.At(s.From+1) == "define" && f.At(s.From+2) == name
	})
}

// isSharedName reports whether a Python function says that a name is not its own.
func (f *File) isSharedName(token int, function Range) bool {
	for i := function.From; i < token && function != f.Top.Range; i++ {
		if f.Is(i, "global nonlocal") && f.Has(f.Owner[i].Range, f.At(token)) && f.Lookup(f.At(token), token) != nil {
			return true
		}
	}
	return false
}

// MissingFirstValue returns one for a Java local that is declared without, or else "". It belongs after a token: the name, or the brackets that follow that.
func (f *File) MissingFirstValue(v *Var) (value string, after int) {
	home := f.Owner[v.At]
	after = v.At
	for f.At(after+1) == "[" && f.At(after+2) == "]" {
		after += 2
	}
	isBare := v.Init.Empty() && f.Is(after+1, ", ;") && !f.Has(v.Spelled, "final")
	switch kind := f.Source(v.Spelled); {
	case f.Language != source.Java || home.Kind != Declaration || !home.In.Runs || !isBare:
		return "", after
	case after == v.At && kind == "boolean":
		return f.False, after
	case after == v.At && Among(kind, "int long short byte char double float"):
		return "0", after
	default:
		return "null", after
	}
}
