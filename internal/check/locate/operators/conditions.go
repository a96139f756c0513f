package operators

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// isLogical reports whether an expression is an and or an or.
func (l *lister) isLogical(e *syntax.Expr) bool {
	return e.Kind == syntax.Binary && l.LevelOf(e) <= syntax.And
}

// conditionOf returns that of an if or a while, or nil.
func (l *lister) conditionOf(s *syntax.Stmt) *syntax.Expr {
	if s.Kind == syntax.If || l.At(s.From) == "while" {
		return l.ExprAt(s.Head)
	}
	return nil
}

var andOr = &Operator{
	Name: "and-or", list: (*lister).andOr,
	Says: lang.Text{EN: "\"And\" and \"or\" are mixed up.", KO: "'그리고'와 '또는'을 혼동했습니다."},
}

func (l *lister) andOr() {
	l.swapSigns("&& ||", "|| &&", "and or", "or and")
	for e := range l.exprs(syntax.Binary) {
		if !l.isLogical(e) {
			continue
		}
		operands := l.Operands(e, l.LevelOf(e))
		left, right := operands[len(operands)-2], e.Parts[1]
		isChain := len(operands) > 2 || e.Outer != nil && l.LevelOf(e.Outer) == syntax.And
		if l.LevelOf(e) == syntax.And && isChain { // the "or" must not part the rest of the chain
			l.replace(likely, between(left.From, e.To), fmt.Sprintf("(%s %s %s)", l.text(left), l.Or, l.text(right)))
		}
		if l.LevelOf(e) == syntax.Or && l.LevelOf(left) == syntax.And { // brackets were left out
			last := left.Parts[1]
			l.replace(likely, between(last.From, e.To), "("+l.Source(between(last.From, e.To))+")")
		}
		if l.LevelOf(e) == syntax.Or && l.LevelOf(right) == syntax.And {
			first := l.Operands(right, syntax.And)[0]
			l.replace(likely, between(e.From, first.To), "("+l.Source(between(e.From, first.To))+")")
		}
	}
}

var negation = &Operator{
	Name: "negation", list: (*lister).negation,
	Says: lang.Text{EN: "A condition is the wrong way round.", KO: "조건이 반대로 되어 있습니다."},
}

func (l *lister) negation() {
	for e := range l.exprs(syntax.Unary, syntax.Binary) {
		switch {
		case e.Kind == syntax.Unary && l.Is(e.Operator, "! not"):
			p := l.replace(likely, e.Range, l.text(e.Parts[0]))
			l.slips = append(l.slips, slip{p.Edit, e.From, "not " + l.At(e.Parts[0].From), likely})
		case l.At(e.Operator) == "in", l.At(e.Operator) == "not":
			l.replace(likely, e.Range, l.opposite(e))
		case l.isLogical(e):
			l.negate(possible, e.Parts[0])
			l.negate(possible, e.Parts[1])
		}
	}
	for s := range l.statements {
		if condition := l.conditionOf(s); condition != nil {
			l.negate(likely, condition)
		}
	}
}

// negate leaves alone what another operator turns round.
func (l *lister) negate(d doubt, condition *syntax.Expr) {
	if condition.Kind != syntax.Unary && (condition.Kind != syntax.Binary || l.isLogical(condition)) {
		l.replace(d, condition.Range, l.opposite(condition))
	}
}

var oppositeSigns = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "===": "!==", "!==": "===", "in": "not in", "not": "in"}

// opposite returns the condition that holds when another does not.
func (l *lister) opposite(e *syntax.Expr) string {
	switch sign := oppositeSigns[l.At(e.Operator)]; {
	case e.Kind == syntax.Unary && l.Is(e.Operator, "! not"):
		return l.text(e.Parts[0])
	case e.Kind == syntax.Binary && sign != "" && l.LevelOf(e.Parts[0]) != syntax.Comparison:
		return l.text(e.Parts[0]) + " " + sign + " " + l.text(e.Parts[1])
	default:
		return l.Not + l.operand(e, syntax.Tightest)
	}
}

var needlessOperand = &Operator{
	Name: "needless-operand", Manner: Removes, list: (*lister).needlessOperand,
	Says: lang.Text{EN: "A condition or a sum has a part too many.", KO: "조건이나 식에 필요 없는 부분이 있습니다."},
}

func (l *lister) needlessOperand() {
	for e := range l.exprs(syntax.Binary) {
		level := l.LevelOf(e)
		if !l.isLogical(e) && level != syntax.Sum && level != syntax.Product {
			continue
		}
		d := when(!l.isLogical(e), possible+1)
		l.replace(d, e.Range, l.text(e.Parts[0]))
		if l.LevelOf(e.Parts[0]) != level {
			l.replace(d, e.Range, l.text(e.Parts[1]))
		}
	}
}

var missingTwin = &Operator{
	Name: "missing-axis", Manner: Explains, list: (*lister).missingTwin,
	Says: lang.Text{EN: "What is done for one axis is missing for the other.", KO: "한쪽 축에만 하고 다른 축에는 빠뜨린 처리가 있습니다."},
}

func (l *lister) missingTwin() {
	for s := range l.statements {
		if condition := l.conditionOf(s); condition != nil {
			l.twinTests(condition, condition)
		}
		if s.Kind != syntax.Simple || len(s.Bodies) > 0 {
			continue
		}
		twin := l.mirrored(s.Range)
		if !slices.ContainsFunc(s.In.Stmts, func(other *syntax.Stmt) bool { return l.Source(other.Range) == twin }) {
			l.add(likely+1, s.From, l.Insert(edit.After, s, twin))
		}
	}
}

func (l *lister) twinTests(e, condition *syntax.Expr) {
	if l.isLogical(e) || e.Kind == syntax.Group {
		for _, part := range e.Parts {
			l.twinTests(part, condition)
		}
		return
	}
	twin, joins := l.mirrored(e.Range), []string{l.And, l.Or}
	if e.Outer != nil && l.isLogical(e.Outer) {
		joins = []string{l.At(e.Outer.Operator)}
	}
	for _, join := range joins {
		if !strings.Contains(l.text(condition), twin) {
			l.replace(likely, e.Range, l.text(e)+" "+join+" "+twin)
		}
	}
}

var needlessGuard = &Operator{
	Name: "needless-guard", Manner: Removes, list: (*lister).needlessGuard,
	Says: lang.Text{EN: "A condition keeps out a case that it should let through.", KO: "걸러 내면 안 되는 경우까지 조건문이 막고 있습니다."},
}

func (l *lister) needlessGuard() {
	for s := range l.statements {
		if condition := l.conditionOf(s); condition != nil && s.Kind == syntax.Loop && l.Has(s.Range, "break return") {
			l.replace(likely+1, condition.Range, l.True)
		}
		if s.Kind != syntax.If || len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0 {
			continue
		}
		then := s.Bodies[0]
		switch {
		case len(s.Bodies) > 1:
			l.needlessBranch(s)
		case l.Jumps(then.Last()):
			l.add(likely, s.From, l.Remove(s))
		case s.Chained:
			l.replace(possible, between(s.From, then.From), l.Else)
		case !s.In.Bare || len(then.Stmts) == 1:
			l.add(likely+1, s.From, l.Rewrite(s, l.TextOf(then.Contents())))
		}
	}
}

func (l *lister) needlessBranch(s *syntax.Stmt) {
	then, otherwise := s.Bodies[0], s.Bodies[1]
	switch {
	case len(otherwise.Stmts) == 0:
	case otherwise.First().Chained:
		l.replace(possible, between(s.From, otherwise.From+1), l.At(s.From))
	default:
		l.add(possible+1, s.From, l.Rewrite(s, l.TextOf(otherwise.Contents())))
		l.add(possible+1, then.To, l.Put(between(then.To-1, s.To), l.At(then.To-1)))
	}
}

var missingElse = &Operator{
	Name: "missing-else", Manner: Explains, list: (*lister).missingElse,
	Says: lang.Text{EN: "An else is missing, so two branches both run.", KO: "else가 빠져서 두 분기가 모두 실행됩니다."},
}

func (l *lister) missingElse() {
	for s := range l.statements {
		next := s.Neighbour(1)
		if s.Kind != syntax.If || next == nil || !next.Acts() || !endsWithoutElse(s) {
			continue
		}
		switch text := l.TextOf(next.Range); {
		case next.Kind == syntax.If:
			p := l.add(likely, next.From, l.Chain(s, next, l.ElseIf+strings.TrimPrefix(text, "if")))
			p.Changes = l.Put(one(next.From), l.ElseIf).Changes
		case l.Indented:
			l.add(possible, next.From, l.Chain(s, next, l.Else+l.Newline+l.nested(s, text)))
		default:
			l.add(possible, next.From, l.Chain(s, next, "else "+text))
		}
	}
}

// nested indents a text by one step, as the file does in a statement's body.
func (l *lister) nested(like *syntax.Stmt, text string) string {
	step := "    "
	if strings.Contains(l.Text, "\n\t") {
		step = "\t"
	} else if len(like.Bodies) > 0 && len(like.Bodies[0].Stmts) > 0 {
		step = cmp.Or(strings.TrimPrefix(l.Indent(like.Bodies[0].First().From), l.Indent(like.From)), step)
	}
	return step + strings.ReplaceAll(text, "\n", "\n"+step)
}

func endsWithoutElse(s *syntax.Stmt) bool {
	for len(s.Bodies) == 2 && len(s.Bodies[1].Stmts) == 1 && s.Bodies[1].First().Chained {
		s = s.Bodies[1].First()
	}
	return len(s.Bodies) == 1
}

var tangledBranches = &Operator{
	Name: "tangled-branches", list: (*lister).tangledBranches,
	Says: lang.Text{EN: "Branches shut each other out that should not, or are tested in the wrong order.", KO: "분기들이 잘못 묶여 있거나 검사하는 순서가 틀렸습니다."},
}

func (l *lister) tangledBranches() {
	for s := range l.statements {
		if l.Is(s.From, "if while") && len(s.Bodies) == 1 && !s.Chained {
			l.replace(possible+1, one(s.From), map[string]string{"if": "while", "while": "if"}[l.At(s.From)])
		}
		if s.Kind != syntax.If || len(s.Bodies) < 2 || len(s.Bodies[1].Stmts) == 0 {
			continue
		}
		then, other := s.Bodies[0], s.Bodies[1].First()
		if !other.Chained {
			l.add(possible, then.To, l.Rewrite(s, l.TextOf(between(s.From, then.To))+l.Newline+l.TextOf(s.Bodies[1].Contents())))
			continue
		}
		l.add(likely, other.From, l.Put(between(then.To, other.From+1), "if"))
		if len(other.Bodies) > 0 {
			l.add(likely, s.From, l.Exchange(between(s.From+1, then.To), between(other.From+1, other.Bodies[0].To)))
		}
	}
}
