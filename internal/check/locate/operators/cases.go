package operators

import "example.com/gridsim/internal/solution/syntax"

// swapCases gives two branches each other's code, where one value is tested for several in turn.
func (l *lister) swapCases() {
	const mostApart = 4
	for test := range l.exprs(syntax.Binary) {
		if !l.isCase(test) {
			continue
		}
		other := l.nextBranch(l.Owner[test.From])
		for range mostApart - 1 {
			if other == nil || !l.isCase(l.conditionOf(other)) || l.text(l.conditionOf(other).Parts[0]) != l.text(test.Parts[0]) {
				break
			}
			l.swapParts(likely, "", test.Parts[1], l.conditionOf(other).Parts[1])
			other = l.nextBranch(other)
		}
	}
}

// isCase reports whether an expression, which may be nil, is all of an if's condition, and tests for one code.
func (l *lister) isCase(e *syntax.Expr) bool {
	if e == nil || e.Kind != syntax.Binary || !l.Is(e.Operator, "== ===") || l.Owner[e.From].Kind != syntax.If || l.conditionOf(l.Owner[e.From]) != e {
		return false
	}
	_, isNumber := l.whole(e.Parts[1])
	return isNumber || e.Parts[1].Kind == syntax.Literal
}

// nextBranch returns the else if of an if, or the statement after one that has no else. It may return nil.
func (l *lister) nextBranch(s *syntax.Stmt) *syntax.Stmt {
	if len(s.Bodies) < 2 {
		return s.Neighbour(1)
	}
	if len(s.Bodies[1].Stmts) > 0 && s.Bodies[1].First().Chained {
		return s.Bodies[1].First()
	}
	return nil
}
