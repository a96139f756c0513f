package operators

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// longestMoved bounds, in tokens, a statement that is moved or copied.
const longestMoved = 120

var extraStatement = &Operator{
	Name: "extra-statement", Manner: Removes, list: (*lister).extraStatement,
	Says: lang.Text{EN: "A statement should not be there.", KO: "없어야 할 문장이 있습니다."},
}

func (l *lister) extraStatement() {
	for s := range l.statements {
		endsFunction := l.At(s.From) == "return" && s.Neighbour(1) == nil && (s.In.Of == nil || s.In.Of.Kind == syntax.Function)
		if s.In.Bare || endsFunction {
			continue
		}
		p := l.add(likely, s.From, l.Remove(s))
		if s.Kind != syntax.If {
			p.Forces = &Force{s, Skipped}
		}
	}
}

var misplaced = &Operator{
	Name: "misplaced", list: (*lister).misplaced,
	Says: lang.Text{EN: "A statement is in the wrong place.", KO: "문장의 위치가 잘못되었습니다."},
}

func (l *lister) misplaced() {
	for s := range l.statements {
		if s.To-s.From <= longestMoved && !s.In.Bare {
			l.movePastNeighbours(s)
			l.moveOut(s)
			l.moveEndTest(s)
		}
	}
}

// moveEndTest asks before each round whether the game is over, in place of after it, or the other way round.
func (l *lister) moveEndTest(s *syntax.Stmt) {
	loop := s.In.Of
	if s.Kind != syntax.If || loop == nil || loop.Kind != syntax.Loop || len(s.Bodies) != 1 || len(s.Bodies[0].Stmts) == 0 {
		return
	}
	if exit := s.Bodies[0].Last(); !l.Jumps(exit) || l.At(exit.From) == "continue" {
		return
	}
	if s != s.In.First() {
		l.move(likely-possible, s, edit.Before, s.In.First())
	}
	if s != s.In.Last() {
		l.move(likely, s, edit.After, s.In.Last())
	}
}

func (l *lister) move(d doubt, s *syntax.Stmt, where edit.Place, anchor *syntax.Stmt) {
	if anchor == nil {
		return
	}
	if where == edit.After && l.fitsAfter(s.Range, anchor) || where == edit.Before && l.fits(s.Range, anchor.From) {
		l.add(d, s.From, l.Remove(s), l.Insert(where, anchor, l.TextOf(s.Range))).Tokens = []int{s.From}
	}
}

// movePastNeighbours also moves a statement into them.
func (l *lister) movePastNeighbours(s *syntax.Stmt) {
	const farthest, deepest = 4, 2
	for distance := 1; distance <= farthest; distance++ {
		d := doubt(distance-1) * possible
		next, previous := s.Neighbour(distance), s.Neighbour(-distance)
		l.move(d, s, edit.After, next)
		if previous != nil && (distance > 1 || !previous.Acts() || previous.To-previous.From > longestMoved) { // or that one's move is the same
			l.move(d, s, edit.Before, previous)
		}
		for _, into := range []*syntax.Stmt{next, previous} {
			for i, b := range blocksWithin(into, deepest) {
				l.move(d+doubt(i)+when(into == next, possible), s, edit.After, b.Last())
				l.move(d+doubt(i)+when(into == previous, possible), s, edit.Before, b.First())
			}
		}
	}
}

func (l *lister) moveOut(s *syntax.Stmt) {
	d := likely
	for outer := s.In.Of; outer != nil && outer.Acts(); outer = outer.In.Of {
		if !outer.Chained {
			l.move(d+when(s.Neighbour(1) != nil, possible), s, edit.After, outer)
			l.move(d+when(s.Neighbour(-1) != nil, possible), s, edit.Before, outer)
			d += possible
		}
	}
}

// blocksWithin returns a statement's blocks that hold anything, and theirs to a depth.
func blocksWithin(s *syntax.Stmt, depth int) (blocks []*syntax.Block) {
	if s == nil || !s.Acts() || depth == 0 {
		return nil
	}
	for _, b := range s.Bodies {
		switch {
		case len(b.Stmts) == 0:
		case b.First().Chained:
			blocks = append(blocks, blocksWithin(b.First(), depth)...)
		default:
			blocks = append(blocks, b)
			for _, inner := range b.Stmts {
				blocks = append(blocks, blocksWithin(inner, depth-1)...)
			}
		}
	}
	return blocks
}

// waysOut returns the jumps that could stand at a statement.
func (l *lister) waysOut(s *syntax.Stmt) (ways []string) {
	const most = 6
	if s.Enclosing(syntax.Loop) != nil {
		ways = []string{"break" + l.End, "continue" + l.End}
	}
	function := s.Enclosing(syntax.Function)
	for _, other := range l.Stmts {
		if l.At(other.From) == "return" && other.Enclosing(syntax.Function) == function && l.fits(other.Range, s.From) && len(ways) < most {
			ways = append(ways, l.TextOf(other.Range))
		}
	}
	if function != nil && l.At(s.From) != "return" && (!l.Typed || l.Has(function.Header(), "void")) {
		ways = append(ways, "return"+l.End)
	}
	if l.prints(s.Range) {
		ways = append(ways, l.Exit+l.End)
	}
	return ways
}

var missingExit = &Operator{
	Name: "missing-exit", list: (*lister).missingExit,
	Says: lang.Text{EN: "It goes on where it should stop: a break, continue or return is missing.", KO: "멈춰야 할 곳에서 계속 진행합니다. break, continue, return이 빠졌습니다."},
}

func (l *lister) missingExit() {
	for s := range l.statements {
		switch next := s.Neighbour(1); {
		case l.Jumps(s):
		case s.Kind == syntax.Loop && s.Enclosing(syntax.Loop) != nil:
			l.passBreakOn(s)
			l.testEndWithin(s)
		case next != nil && next.Kind == syntax.Label:
			l.add(likely-1, s.To-1, l.Insert(edit.After, s, "break;"))
		case next == nil && s.In.Of != nil && s.In.Of.Kind == syntax.If:
			for _, way := range l.waysOut(s) {
				l.add(likely, s.To-1, l.Insert(edit.After, s, way))
			}
		}
	}
}

// passBreakOn leaves the outer loop too, on the flag that is set where an inner one is left.
func (l *lister) passBreakOn(inner *syntax.Stmt) {
	for _, exit := range l.Stmts {
		if !inner.Holds(exit.From) || l.At(exit.From) != "break" {
			continue
		}
		flag := l.valueOf(exit.Neighbour(-1), syntax.Assignment)
		if flag != nil && syntax.Among(l.text(flag.Parts[1]), l.True+" 1") {
			l.add(likely, inner.To-1, l.Insert(edit.After, inner, fmt.Sprintf(l.If, l.text(flag.Parts[0]), "break"+l.End)))
		}
	}
}

// testEndWithin leaves an inner loop as soon as a test holds that ends the outer one after it.
func (l *lister) testEndWithin(inner *syntax.Stmt) {
	const farthest = 3
	if len(inner.Bodies) == 0 || len(inner.Bodies[0].Stmts) == 0 {
		return
	}
	for distance := 1; distance <= farthest; distance++ {
		test := inner.Neighbour(distance)
		if test == nil || test.Kind != syntax.If || len(test.Bodies) == 0 || len(test.Bodies[0].Stmts) == 0 || !l.Jumps(test.Bodies[0].Last()) {
			continue
		}
		if condition := l.conditionOf(test); condition != nil {
			last := inner.Bodies[0].Last()
			l.add(likely-possible, test.From, l.Insert(edit.After, last, fmt.Sprintf(l.If, l.text(condition), "break"+l.End)))
		}
	}
}

var wrongExit = &Operator{
	Name: "wrong-exit", list: (*lister).wrongExit,
	Says: lang.Text{EN: "It leaves in the wrong way: break, continue and return are mixed up.", KO: "break, continue, return 중 엉뚱한 것으로 빠져나갑니다."},
}

func (l *lister) wrongExit() {
	for s := range l.statements {
		if !l.Jumps(s) {
			continue
		}
		for _, way := range l.waysOut(s) {
			l.add(when(l.At(s.From) == "return" || strings.HasPrefix(way, "return"), possible), s.From, l.Rewrite(s, way))
		}
	}
}

var unusedResult = &Operator{
	Name: "unused-result", Manner: Explains, list: (*lister).unusedResult,
	Says: lang.Text{EN: "What a call returns is thrown away.", KO: "함수의 반환값을 쓰지 않고 버립니다."},
}

func (l *lister) unusedResult() {
	for s := range l.statements {
		call := l.valueOf(s, syntax.Call)
		if call == nil {
			continue
		}
		if v := l.VarAt(call.From); v != nil && syntax.Among(l.callee(call), "replace strip rstrip trim concat upper lower") {
			l.add(likely, s.From, l.Rewrite(s, v.Name+" = "+l.TextOf(s.Range)))
		}
		if l.callee(call) == "sorted" && len(call.Parts) > 1 {
			l.add(likely, s.From, l.Rewrite(s, l.text(call.Parts[1])+" = "+l.TextOf(s.Range)))
		}
		if l.Function(l.callee(call)) != nil {
			l.likeOtherCalls(s, call)
			l.passResultOn(s, call)
		}
	}
}

func (l *lister) likeOtherCalls(s *syntax.Stmt, call *syntax.Expr) {
	for other := range l.exprs(syntax.Call) {
		model := l.Owner[other.From]
		if l.callee(other) != l.callee(call) || model.From == other.From || !model.Acts() {
			continue
		}
		like, edits := model.Range, []edit.Edit{l.Put(other.Range, l.text(call))}
		if model.Kind == syntax.If && len(model.Bodies) > 0 {
			like.To = model.Bodies[0].To
			edits = append(edits, l.Put(one(model.From), "if"))
		}
		l.add(likely, s.From, l.Rewrite(s, l.TextOf(like, edits...)))
	}
}

func (l *lister) passResultOn(s *syntax.Stmt, call *syntax.Expr) {
	function := s.Enclosing(syntax.Function)
	if function == nil {
		return
	}
	l.add(likely+1, s.From, l.Rewrite(s, "return "+l.TextOf(s.Range)))
	for _, other := range l.Stmts {
		if l.At(other.From) == "return" && function.Holds(other.From) {
			l.add(possible+1, s.From, l.Rewrite(s, fmt.Sprintf(l.If, l.text(call), l.TextOf(other.Range))))
		}
	}
}

var missingStatement = &Operator{
	Name: "missing-statement", list: (*lister).missingStatement,
	Says: lang.Text{EN: "A step that is taken elsewhere is missing here.", KO: "다른 곳에서는 하는 처리가 여기에는 빠졌습니다."},
}

// missingStatement repeats a statement elsewhere: first of all, where the code around is like the code around it.
func (l *lister) missingStatement() {
	for s := range l.statements {
		if s.To-s.From > longestMoved/2 || l.Jumps(s) || s.Chained {
			continue
		}
		for _, anchor := range l.Stmts {
			if anchor.In.Runs && anchor.Kind <= syntax.Compound && !s.Holds(anchor.From) && l.fitsAfter(s.Range, anchor) {
				l.copyBeside(s, anchor)
			}
		}
	}
}

func (l *lister) copyBeside(s, anchor *syntax.Stmt) {
	text := l.TextOf(s.Range)
	d := remote + when(anchor.Enclosing(syntax.Function) != s.Enclosing(syntax.Function), possible)
	d += when(!l.sharesName(s.Range, between(anchor.From, min(anchor.To, anchor.From+longestMoved))), possible)
	d += when(slices.ContainsFunc(anchor.In.Stmts, func(other *syntax.Stmt) bool { return l.Source(other.Range) == l.Source(s.Range) }), possible)
	if !l.Jumps(anchor) {
		l.add(d-l.resemblance(anchor, s.Neighbour(-1))-when(anchor.Neighbour(1) == nil, 1), anchor.To-1, l.Insert(edit.After, anchor, text))
	}
	if like := l.resemblance(anchor, s.Neighbour(1)); (like > possible || anchor.Neighbour(-1) == nil) && l.fits(s.Range, anchor.From) {
		l.add(d-like, anchor.From, l.Insert(edit.Before, anchor, text))
	}
}

// resemblance is the doubt that is lifted: the most for statements that begin with the same tokens, and none for those that share under half.
func (l *lister) resemblance(a, b *syntax.Stmt) doubt {
	const compared = 20
	if b == nil || a == b {
		return likely
	}
	same, length := 0, min(max(a.To-a.From, b.To-b.From), compared)
	for i := range min(a.To-a.From, b.To-b.From, compared) {
		if l.At(a.From+i) == l.At(b.From+i) {
			same++
		}
	}
	sameTarget := a.Kind == syntax.Simple && l.At(a.From) == l.At(b.From) && l.At(a.From+1) == l.At(b.From+1)
	return max(remote*doubt(2*same-length)/doubt(length), when(sameTarget, unusual))
}
