package syntax

import "example.com/gridsim/internal/solution/source"

// The precedences that edits ask about.
const (
	Or = iota + 1
	And
	not
	bitwise
	Comparison
	shift
	Sum
	Product
	// tightest is that of anything that is no operator.
	tightest
)

// Precedence returns that of a binary operator, 0 for what ends an expression, and more than Product for anything else.
func (f *File) Precedence(i int) int {
	switch {
	case i < 0 || i >= len(f.Tokens):
		return 0
	case f.InType[i], f.IsName(i):
		return tightest
	case f.Is(i, "( [ { , ; : ? => = += -= *= /= //= %= |= &= ^= return if elif else while for case lambda of"):
		return 0
	case f.At(i) == "not" && f.At(i+1) != "in":
		return not
	case !f.EndsValue(i - 1):
		return tightest
	}
	for level, operators := range [...]string{
		Or: "|| or", And: "&& and", bitwise: "| ^ &", Comparison: "== != === !== < <= > >= in is", shift: "<< >>", Sum: "+ -", Product: "* / // %",
	} {
		if f.Is(i, operators) {
			return level
		}
	}
	return tightest
}

// EndsValue reports whether a token can be the last of an operand.
func (f *File) EndsValue(i int) bool {
	return i >= 0 && (f.IsName(i) || f.Tokens[i].Kind == source.Number || f.Tokens[i].Kind == source.Literal || f.Is(i, ") ] ++ --"))
}

// Operands returns the nearest operand on each side of a binary operator.
func (f *File) Operands(operator int) (left, right Range) {
	level, s := f.Precedence(operator), f.Owner[operator]
	left, right = Range{operator, operator}, Range{operator + 1, operator + 1}
	for left.From > s.From && f.Precedence(left.From-1) > level {
		left.From = min(f.Match[left.From-1], left.From-1)
	}
	for right.To < s.To && (f.Precedence(right.To) > level || f.Is(right.To, "( [")) && !f.Is(right.To, ") ] }") {
		right.To = max(f.Match[right.To], right.To) + 1
	}
	return left, right
}

// Term returns the name at a place with all the indexes, fields and calls that follow it.
func (f *File) Term(i int) Range {
	if i >= len(f.Tokens) || f.Owner[i] == nil { // the place of an operand that was left out
		return Range{i, i}
	}
	end := i + 1
	for end < f.Owner[i].To {
		switch {
		case f.Is(end, "[ ("):
			end = f.Match[end] + 1
		case f.Is(end, ". ->") && f.IsName(end+1):
			end += 2
		default:
			return Range{i, end}
		}
	}
	return Range{i, min(end, f.Owner[i].To)}
}

// Jumps reports whether a statement is one that never goes on to the next.
func (f *File) Jumps(s *Stmt) bool {
	return s.Kind == Simple && f.Is(s.From, "break continue return goto throw raise")
}
