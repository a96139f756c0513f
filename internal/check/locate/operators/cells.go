package operators

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// A flood fill tests the cell that it starts from, and must ask the same of each neighbour. No forced branch shows that it does not,
// since the branch is right for some neighbours and wrong for others.

var missingCellTest = &Operator{
	Name: "missing-cell-test", Manner: Explains, list: (*lister).missingCellTest,
	Says: lang.Text{EN: "This condition does not ask what is in the cell, as another one does.", KO: "다른 조건문과 달리, 이 조건은 그 칸에 무엇이 있는지 검사하지 않습니다."},
}

// cellTest compares a cell of a board with a number or a letter.
type cellTest struct {
	board       *syntax.Var
	sign, value string
}

func (l *lister) missingCellTest() {
	known := l.cellTests()
	for s := range l.statements {
		condition := l.conditionOf(s)
		if s.Kind != syntax.If || condition == nil || s.Enclosing(syntax.Loop) == nil || len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0 {
			continue
		}
		indexes := cmp.Or(l.indexesOfCellIn(s.Head), l.indexesOfCellLetBy(s))
		for _, t := range known {
			if indexes != "" && !l.Has(s.Head, t.board.Name) && l.Lookup(t.board.Name, s.From) != nil { // functions may each take it as a parameter
				l.askOfCell(s, condition, t, indexes)
			}
		}
	}
}

func (l *lister) cellTests() (all []cellTest) {
	for e := range l.exprs(syntax.Binary) {
		sign, value := l.At(e.Operator), e.Parts[1]
		if oppositeSigns[sign] == "" || !l.isCell(e.Parts[0]) {
			continue
		}
		_, isNumber := l.whole(value)
		t := cellTest{l.VarAt(e.From), sign, l.text(value)}
		isKnown := slices.Contains(all, t) || slices.Contains(all, cellTest{t.board, oppositeSigns[sign], t.value})
		if (isNumber || value.Kind == syntax.Literal) && !isKnown {
			all = append(all, t)
		}
	}
	return all
}

// isCell reports whether an expression is a variable with two indexes.
func (l *lister) isCell(e *syntax.Expr) bool {
	return e.Kind == syntax.Index && e.Parts[0].Kind == syntax.Index && e.Parts[0].Parts[0].Kind == syntax.Name && l.VarAt(e.From) != nil
}

// indexesOfCellIn returns those of the last cell among some tokens, in their brackets, or "".
func (l *lister) indexesOfCellIn(r syntax.Range) (indexes string) {
	for _, e := range l.exprsIn(r) {
		if l.isCell(e) {
			indexes = l.Source(between(e.From+1, e.To))
		}
	}
	return indexes
}

// indexesOfCellLetBy returns those of the cell that is stored just after a test of its bounds, or "".
func (l *lister) indexesOfCellLetBy(test *syntax.Stmt) string {
	next := test.Bodies[0].First()
	if l.Jumps(next) {
		next = test.Neighbour(1)
	}
	store := l.valueOf(next, syntax.Assignment)
	if store == nil || !l.isCell(store.Parts[0]) || !l.sharesName(store.Parts[0].Range, test.Head) {
		return ""
	}
	return l.indexesOfCellIn(store.Parts[0].Range)
}

// askOfCell lets fewer cells by. A branch that jumps is the one that turns them away.
func (l *lister) askOfCell(s *syntax.Stmt, condition *syntax.Expr, t cellTest, indexes string) {
	own, join := l.operand(condition, syntax.And), l.And
	if l.Jumps(s.Bodies[0].First()) {
		own, join = l.text(condition), l.Or
	}
	isOfNeighbour := l.Has(s.Head, "< <= > >=")
	for _, sign := range []string{t.sign, oppositeSigns[t.sign]} {
		l.replace(when(!isOfNeighbour, possible), s.Head, strings.Join([]string{own, join, t.board.Name + indexes, sign, t.value}, " "))
	}
}

var visitedStart = &Operator{
	Name: "visited-start", Manner: Explains, list: (*lister).visitedStart,
	Says: lang.Text{EN: "A search is begun from a cell that an earlier one has already visited.", KO: "앞선 탐색에서 이미 방문한 칸에서 탐색을 다시 시작합니다."},
}

// visitedStart makes a call with a row and a column only if that cell is not yet marked, on a board that the function marks.
func (l *lister) visitedStart() {
	for call := range l.exprs(syntax.Call) {
		s, search := l.Owner[call.From], l.Function(l.callee(call))
		if search == nil || len(call.Parts) < 3 || s.Enclosing(syntax.Loop) == nil || search.Holds(call.From) {
			continue
		}
		for _, board := range l.boardsMarkedIn(search) {
			if l.Lookup(board.Name, s.From) != board || l.Has(s.Range, board.Name) && s.Kind != syntax.If {
				continue
			}
			test := l.isUnmarked(board, board.Name+"["+l.text(call.Parts[1])+"]["+l.text(call.Parts[2])+"]")
			if condition := l.conditionOf(s); s.Kind == syntax.If && condition != nil {
				l.replace(likely, s.Head, test+" "+l.And+" "+l.operand(condition, syntax.And))
			} else if s.Kind == syntax.Simple {
				l.putUnder(likely, s, test)
			}
		}
	}
}

var visitedAgain = &Operator{
	Name: "visited-again", Manner: Explains, list: (*lister).visitedAgain,
	Says: lang.Text{EN: "This branch marks a cell, and does not ask whether it is marked already.", KO: "이 분기는 칸에 표시를 하면서도, 이미 표시된 칸인지는 검사하지 않습니다."},
}

// visitedAgain lets only an unmarked cell into a branch that marks it.
func (l *lister) visitedAgain() {
	for s := range l.statements {
		mark, branch := l.valueOf(s, syntax.Assignment), s.In.Of
		if mark == nil || !l.isMark(mark) || branch == nil || branch.Kind != syntax.If || branch.Bodies[0] != s.In || len(s.In.Stmts) == 1 {
			continue
		}
		board, condition := l.VarAt(mark.From), l.conditionOf(branch)
		if condition != nil && !l.Has(branch.Head, board.Name) && l.fits(mark.Parts[0].Range, branch.From) {
			l.replace(likely, branch.Head, l.operand(condition, syntax.And)+" "+l.And+" "+l.isUnmarked(board, l.text(mark.Parts[0])))
		}
	}
}

// isMark reports whether an expression sets a cell to true or to 1.
func (l *lister) isMark(e *syntax.Expr) bool {
	return e.Kind == syntax.Assignment && l.At(e.Operator) == "=" && l.isCell(e.Parts[0]) && syntax.Among(l.text(e.Parts[1]), l.True+" 1")
}

// boardsMarkedIn returns those in which a function marks a cell.
func (l *lister) boardsMarkedIn(function *syntax.Stmt) (boards []*syntax.Var) {
	for _, e := range l.exprsIn(function.Range) {
		if l.isMark(e) && !slices.Contains(boards, l.VarAt(e.From)) {
			boards = append(boards, l.VarAt(e.From))
		}
	}
	return boards
}

func (l *lister) isUnmarked(board *syntax.Var, cell string) string {
	if l.Typed && !l.Native && board.Type.Innermost().Kind != syntax.Boolean {
		return cell + " == 0"
	}
	return l.Not + cell
}

var wrongCell = &Operator{
	Name: "wrong-cell", list: (*lister).wrongCell,
	Says: lang.Text{EN: "It looks at another cell than the lines around it do.", KO: "주변의 줄과 다른 칸을 보고 있습니다."},
}

// wrongCell gives a cell the indexes that its board has more often in the same loop. A copied branch often keeps the old ones.
func (l *lister) wrongCell() {
	for cell := range l.exprs(syntax.Index) {
		loop := l.Owner[cell.From].Enclosing(syntax.Loop)
		if !l.isCell(cell) || loop == nil {
			continue
		}
		uses := map[string]int{}
		for _, e := range l.exprsIn(loop.Range) {
			if l.isCell(e) && l.VarAt(e.From) == l.VarAt(cell.From) && l.fits(e.Range, cell.From) {
				uses[l.text(e)]++
			}
		}
		for _, other := range slices.Sorted(maps.Keys(uses)) {
			if uses[other] > uses[l.text(cell)] {
				l.slip(likely, cell.Range, other)
			}
		}
	}
}
