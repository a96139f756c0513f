package syntax

// IsField reports whether a variable is declared in a class or a struct.
func (f *File) IsField(v *Var) bool {
	home := f.Owner[v.At]
	return home != nil && home.Kind == Declaration && home.In.Of != nil && home.In.Of.Kind == Class
}

// IsPrivate reports whether a C++ field can only be named in the methods of its class.
func (f *File) IsPrivate(field *Var) bool {
	class := f.Owner[field.At].In.Of
	isPrivate := f.At(class.From) == "class"
	for i := class.Bodies[0].From + 1; i < field.At; i++ {
		switch {
		case f.At(i) == "{":
			i = max(i, f.Match[i])
		case f.Is(i, "public private protected"):
			isPrivate = f.At(i) != "public"
		}
	}
	return isPrivate
}

// findOuterMethods gives each field the functions that are defined as Class::name.
func (f *File) findOuterMethods() {
	for _, s := range f.Stmts {
		if s.Kind != Function || f.At(s.Head.From-3) != "::" {
			continue
		}
		class := f.At(s.Head.From - 4)
		for _, v := range f.Vars {
			if f.IsField(v) && f.At(f.Owner[v.At].In.Of.From+1) == class {
				v.methods = append(v.methods, s.Range)
			}
		}
	}
}

// scopeAround returns the outer method that a place is in, or else the variable's own scope.
func (v *Var) scopeAround(at int) Range {
	for _, method := range v.methods {
		if method.Holds(at) {
			return method
		}
	}
	return v.Scope
}
