package syntax

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
)

// TypeKind is what can be done with a value.
type TypeKind uint8

// The kinds of type. Those from Array on hold elements.
const (
	Unknown TypeKind = iota
	Integer
	Real
	Boolean
	// Record is a type of the file's own, a pair, or any other that has only a name.
	Record
	Text
	Array
	List
	// Queue is any container that is only reached at its ends: a stack and a heap too.
	Queue
	Set
	Map
)

// Type is what is known of a value. In a script that is little.
type Type struct {
	Kind TypeKind
	// Name is a Record's.
	Name    string
	element *Type
}

// Holds reports whether it is a container.
func (t Type) Holds() bool { return t.Kind >= Array }

// Element returns the type of what an index gives.
func (t Type) Element() Type {
	if t.element == nil {
		return Type{}
	}
	return *t.element
}

// Innermost returns the type that is left under every container.
func (t Type) Innermost() Type {
	for t.Holds() {
		t = t.Element()
	}
	return t
}

func (t Type) equals(other Type) bool {
	return t.Kind == other.Kind && t.Name == other.Name && (!t.Holds() || t.Element().equals(other.Element()))
}

func nested(kind TypeKind, depth int, t Type) Type {
	for range depth {
		t = Type{Kind: kind, element: new(t)}
	}
	return t
}

// Alike reports whether two variables could stand for each other.
func (f *File) Alike(a, b *Var) bool {
	if !f.Typed {
		return a.Dims == b.Dims
	}
	return a.Type.equals(b.Type)
}

// MayBeNumber reports whether nothing speaks against it. A C++ compiler takes so long to refuse that it must be known.
func (f *File) MayBeNumber(t Type) bool {
	return t.Kind == Integer || t.Kind == Real || t.Kind == Unknown && !f.Native
}

func (f *File) kindNamed(word string) TypeKind {
	for kind, names := range f.kinds {
		if Among(word, names) {
			return kind
		}
	}
	return Unknown
}

// spelledType reads a type as it is declared, less the brackets of an array.
func (f *File) spelledType(r Range, depth int) Type {
	for !r.Empty() && (f.Is(r.From, modifiers+" :: .") || f.Is(r.From+1, ":: .")) {
		r.From++
	}
	if r.Empty() || depth > deepest || f.Is(r.From, "auto var void") {
		return Type{}
	}
	word := f.At(r.From)
	if meaning, ok := f.aliases[word]; ok {
		return f.spelledType(meaning, depth+deepest/4)
	}
	t := Type{Kind: f.kindNamed(word)}
	switch {
	case t.Kind == Unknown:
		return Type{Kind: Record, Name: word}
	case t.Kind == Integer && f.Has(r, "double"):
		t.Kind = Real
	case t.Kind == Text:
		t.element = &Type{Kind: Integer}
	case t.Holds() && f.At(r.From+1) == "<":
		t.element = new(f.typeArgument(Range{r.From + 2, r.To}, t.Kind == Map, depth))
	}
	return t
}

// typeArgument reads the first of a list, or the second.
func (f *File) typeArgument(list Range, second bool, depth int) Type {
	open, arrays := 0, 0
	for i := list.From; i < list.To; i++ {
		open += strings.Count(f.At(i), "<") - strings.Count(f.At(i), ">")
		switch {
		case open == 0 && f.At(i) == "[":
			arrays++
		case open == 0 && f.At(i) == "," && second:
			return f.typeArgument(Range{i + 1, list.To}, false, depth)
		case open < 0 || open == 0 && f.At(i) == ",":
			list.To = i
		}
	}
	return nested(Array, arrays, f.spelledType(list, depth+1))
}

// findAliases reads typedef, using and #define, where they give a type another name.
func (f *File) findAliases() {
	f.aliases = map[string]Range{}
	for _, s := range f.Stmts {
		switch {
		case s.Kind != Directive:
		case f.At(s.From) == "typedef":
			f.aliases[f.At(s.To-2)] = Range{s.From + 1, s.To - 2}
		case f.At(s.From) == "using" && f.At(s.From+2) == "=":
			f.aliases[f.At(s.From+1)] = Range{s.From + 3, s.To - 1}
		case f.At(s.From+1) == "define" && f.IsName(s.From+3):
			f.aliases[f.At(s.From+2)] = Range{s.From + 3, s.To}
		}
	}
}

func (f *File) findTypes() {
	f.findAliases()
	if !f.Typed {
		f.countIndexes()
	}
	for _, v := range f.Vars {
		switch {
		case !f.Typed:
			v.Type = f.scriptType(v)
			if v.Type.Holds() {
				v.Dims = max(v.Dims, 1)
			}
		case v.Spelled.Empty() || f.Has(v.Spelled, "auto var"):
			v.Type = f.inferredType(v)
		default:
			v.Type = nested(Array, v.Dims, f.spelledType(v.Spelled, 0))
		}
	}
}

// countIndexes gives each variable of a script the most indexes that it is used with.
func (f *File) countIndexes() {
	for i := range f.Tokens {
		v := f.VarAt(i)
		if v == nil {
			continue
		}
		dims, end := 0, i+1
		for ; f.At(end) == "[" && !f.StartsLine(end); end = f.Match[end] + 1 {
			dims++
		}
		isGoneOver := f.At(end) != "(" && (f.Is(i-1, "in of ...") || f.At(i-2) == "len")
		if f.At(end) == "." || dims == 0 && isGoneOver {
			dims++
		}
		v.Dims = max(v.Dims, dims)
	}
}

func (f *File) scriptType(v *Var) Type {
	t, first := nested(List, v.Dims, Type{}), v.Init.From
	if v.Init.Empty() {
		return t
	}
	for f.At(first) == "new" || f.At(first) == "collections" || f.At(first) == "." {
		first++
	}
	switch made := f.kindNamed(f.At(first)); {
	case made != Unknown:
		t.Kind = made
	case f.At(first) == "[":
		t.Kind = List
	case f.At(first) == "{":
		t.Kind = Map
	case v.Dims == 0 && f.Is(first, f.True+" "+f.False):
		t.Kind = Boolean
	case v.Dims == 0 && first < len(f.Tokens) && f.Tokens[first].Kind == source.Literal:
		t.Kind = Text
	}
	return t
}

// inferredType is that of a macro, or of a variable that is declared auto.
func (f *File) inferredType(v *Var) Type {
	if t := f.TypeOf(f.ExprAt(v.Init)); t.Kind != Unknown {
		return t
	}
	for i := v.At; i < v.Scope.To; i++ {
		if f.At(i) == v.Name && (f.Is(i+1, ". -> [ (") || f.At(i-1) == ":" || f.At(i-1) == "*" && !f.EndsValue(i-2)) {
			return Type{Kind: Record, Name: "auto"}
		}
	}
	if f.Has(v.Init, "begin end rbegin find new") {
		return Type{Kind: Record, Name: "auto"}
	}
	return Type{Kind: Integer}
}

// TypeOf returns what is known of an expression, which may be nil.
func (f *File) TypeOf(e *Expr) Type {
	if e == nil {
		return Type{}
	}
	switch e.Kind {
	case Name:
		if v := f.VarAt(e.From); v != nil {
			return v.Type
		}
	case Number:
		if strings.ContainsAny(f.At(e.From), ".") {
			return Type{Kind: Real}
		}
		return Type{Kind: Integer}
	case Literal:
		if f.Typed && strings.HasPrefix(f.At(e.From), "'") {
			return Type{Kind: Integer}
		}
		return Type{Kind: Text}
	case Index:
		return f.TypeOf(e.Parts[0]).Element()
	case Field:
		return f.typeOfField(f.At(e.To - 1))
	case Call:
		return f.typeOfCall(e)
	case Unary, Binary, Group:
		if level := f.LevelOf(e); level <= Comparison && level != bitwise {
			return Type{Kind: Boolean}
		}
		return f.TypeOf(e.Parts[0])
	default:
	}
	return Type{}
}

func (f *File) typeOfField(name string) Type {
	if i := slices.IndexFunc(f.Vars, func(v *Var) bool { return v.Name == name && f.IsField(v) }); i >= 0 {
		return f.Vars[i].Type
	}
	if Among(name, "first second length") {
		return Type{Kind: Integer}
	}
	return Type{}
}

func (f *File) typeOfCall(e *Expr) Type {
	callee := e.Parts[0]
	name := f.At(callee.To - 1)
	if Among(name, "size length len indexOf abs min max int sum") {
		return Type{Kind: Integer}
	}
	if callee.Kind == Field && Among(name, "get front back top peek poll pop at") {
		return f.TypeOf(callee.Parts[0]).Element()
	}
	if function := f.Function(name); function != nil && f.Typed {
		return f.spelledType(Range{function.From, function.Head.From - 2}, 0)
	}
	return Type{}
}
