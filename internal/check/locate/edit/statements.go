package edit

import (
	"slices"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// longestMoved bounds, in tokens, a statement that is moved or copied.
const longestMoved = 120

func (l *lister) dropped(s *syntax.Stmt) {
	cost := 1.8
	if s.Kind == syntax.If && len(s.Bodies) == 1 && len(s.Bodies[0].Stmts) > 0 && l.Jumps(last(s.Bodies[0])) {
		cost = 1.3 // a guard, or a short cut
	}
	if !s.In.Bare && (l.At(s.From) != "return" || s.Neighbour(1) != nil || s.In.Of != nil && s.In.Of.Kind != syntax.Function) {
		l.add(cost, s.From, l.remove(s))
	}
}

// moved puts a statement past its neighbours, out of its block, or into one beside it.
func (l *lister) moved(s *syntax.Stmt) {
	const farthest = 4
	if s.To-s.From > longestMoved || s.In.Bare {
		return
	}
	move := func(cost float64, where place, anchor *syntax.Stmt) {
		if anchor != nil && l.fits(s.Range, []int{before: anchor.From, after: anchor.To - 1}[where]) {
			l.add(cost, s.From, l.remove(s), l.insert(where, anchor, l.textOf(s.Range)))
		}
	}
	for distance := 1; distance <= farthest; distance++ {
		cost := 1.6 + 0.5*float64(distance)
		move(cost, after, s.Neighbour(distance))
		if previous := s.Neighbour(-distance); distance > 1 || previous != nil && (!previous.Acts() || previous.To-previous.From > longestMoved) {
			move(cost, before, previous)
		}
	}
	for cost, outer := 2.2, s.In.Of; outer != nil && outer.Acts(); outer = outer.In.Of {
		if !outer.Chained {
			move(cost+0.5*bit(s.Neighbour(1) != nil), after, outer)
			move(cost+0.5*bit(s.Neighbour(-1) != nil), before, outer)
			cost += 0.8
		}
	}
	for distance := -farthest; distance <= farthest; distance++ {
		if into := s.Neighbour(distance); into != nil && into != s && into.Acts() {
			for i, b := range blocksWithin(into, 2) {
				cost := 1.7 + 0.5*float64(max(distance, -distance)) + 0.3*float64(i)
				move(cost+0.7*bit(distance > 0), after, last(b))
				move(cost+0.7*bit(distance < 0), before, first(b))
			}
		}
	}
}

func bit(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

// blocksWithin returns a statement's blocks that hold anything, and theirs to a depth.
func blocksWithin(s *syntax.Stmt, depth int) (blocks []*syntax.Block) {
	for _, b := range s.Bodies {
		switch {
		case len(b.Stmts) == 0 || depth == 0:
		case first(b).Chained:
			blocks = append(blocks, blocksWithin(first(b), depth)...)
		default:
			blocks = append(blocks, b)
			for _, inner := range b.Stmts {
				blocks = append(blocks, blocksWithin(inner, depth-1)...)
			}
		}
	}
	return blocks
}

// branches takes away a guard, or changes how the branches of an if hang together.
func (l *lister) branches(s *syntax.Stmt) {
	if s.Kind != syntax.If || len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0 {
		return
	}
	then := s.Bodies[0]
	if len(s.Bodies) == 1 {
		if !l.Jumps(last(then)) && (!s.In.Bare || len(then.Stmts) == 1) {
			l.add(1.7, s.From, l.rewrite(s, l.textOf(contents(then))))
		}
		if s.Chained {
			l.add(2.4, s.From, l.put(between(s.From, then.From), l.spell("", "else:")))
		}
	}
	if next := s.Neighbour(1); next != nil && next.Kind == syntax.If && endsWithoutElse(s) {
		p := l.put(one(next.From), l.spell("else if", "elif"))
		p.steps = []step{{s, instead, l.Source(s.Range) + "\nelse " + l.Source(next.Range)}, {next, instead, ""}}
		l.add(1.9, next.From, p)
	}
	if len(s.Bodies) < 2 || len(s.Bodies[1].Stmts) == 0 {
		return
	}
	other := first(s.Bodies[1])
	if !other.Chained {
		if !s.Chained {
			l.add(2.6, then.To, l.rewrite(s, l.textOf(between(s.From, then.To))+l.newline+l.textOf(contents(s.Bodies[1]))))
			l.add(2.4, s.From, l.rewrite(s, l.textOf(contents(s.Bodies[1]))))
		}
		l.add(2.6, then.To, l.put(between(then.To-1, s.To), l.At(then.To-1)))
		return
	}
	l.add(1.9, other.From, l.put(between(then.To, other.From+1), "if"))
	l.add(2.2, s.From, l.put(between(s.From, other.From+1), l.At(s.From)))
	if len(other.Bodies) > 0 {
		l.add(1.9, s.From, l.exchange(between(s.From+1, then.To), between(other.From+1, other.Bodies[0].To)))
	}
}

func endsWithoutElse(s *syntax.Stmt) bool {
	for len(s.Bodies) == 2 && len(s.Bodies[1].Stmts) == 1 && first(s.Bodies[1]).Chained {
		s = first(s.Bodies[1])
	}
	return len(s.Bodies) == 1
}

// jumps adds a way out at the end of a branch or a case, or changes the one that is there.
func (l *lister) jumps(s *syntax.Stmt) {
	next, owner := s.Neighbour(1), s.In.Of
	var ways []string
	if s.Enclosing(syntax.Loop) != nil {
		ways = []string{l.statement("break"), l.statement("continue")}
	}
	for _, other := range l.Stmts {
		if l.At(other.From) == "return" && other.Enclosing(syntax.Function) == s.Enclosing(syntax.Function) && l.fits(other.Range, s.From) && len(ways) < 6 {
			ways = append(ways, l.textOf(other.Range))
		}
	}
	if l.Language == source.Python && l.At(s.From) != "return" {
		ways = append(ways, "return", "exit()")
	}
	for i, way := range ways {
		switch cost := 2.2 + 0.15*float64(i); {
		case l.Jumps(s):
			l.add(cost+0.3, s.From, l.rewrite(s, way))
		case next == nil && owner != nil && owner.Kind == syntax.If:
			l.add(cost, s.To-1, l.insert(after, s, way))
		}
	}
	if next != nil && next.Kind == syntax.Label && !l.Jumps(s) {
		l.add(1.3, s.To-1, l.insert(after, s, "break;"))
	}
}

// usedResult makes a call whose result is ignored like the others of the same function.
func (l *lister) usedResult(s *syntax.Stmt) {
	call := l.Term(s.From)
	if s.Kind != syntax.Simple || !l.IsName(s.From) || l.At(s.From+1) != "(" || call.To < s.To-1 {
		return
	}
	for i := range l.Tokens {
		other := l.Owner[i]
		if l.At(i) != l.At(s.From) || other == nil || other == s || other.From == i || !other.Acts() || l.At(i+1) != "(" {
			continue
		}
		like := other.Range
		if other.Kind == syntax.If && len(other.Bodies) > 0 {
			like.To = other.Bodies[0].To
		}
		changes := []change{{l.Span(l.Term(i)), l.Source(call)}}
		if other.Chained {
			changes = slices.Insert(changes, 0, change{l.Tokens[other.From].Span, "if"})
		}
		l.add(1.5, s.From, l.rewrite(s, l.atMargin(apply(l.Text, l.Span(like), changes), other.From)))
	}
	isOwn := slices.ContainsFunc(l.Stmts, func(f *syntax.Stmt) bool { return f.Kind == syntax.Function && l.At(f.Head.From-2) == l.At(s.From) })
	if function := s.Enclosing(syntax.Function); isOwn && function != nil {
		l.add(2.2, s.From, l.rewrite(s, "return "+l.textOf(s.Range)))
		for _, other := range l.Stmts {
			if l.At(other.From) == "return" && function.Holds(other.From) {
				l.add(2.8, s.From, l.rewrite(s, l.spell("if (", "if ")+l.Source(call)+l.spell(") ", ": ")+l.textOf(other.Range)))
			}
		}
	}
}

// twinned adds the statement for the other axis, if it is missing.
func (l *lister) twinned(s *syntax.Stmt) {
	if s.Kind != syntax.Simple || len(s.Bodies) > 0 {
		return
	}
	twin := l.mirrored(s.Range)
	if !slices.ContainsFunc(s.In.Stmts, func(other *syntax.Stmt) bool { return l.Source(other.Range) == twin }) {
		l.add(2, s.From, l.insert(after, s, twin))
	}
}

// copied repeats a statement elsewhere: first of all, where the code around is like the code around it.
func (l *lister) copied(s *syntax.Stmt) {
	if s.To-s.From > longestMoved/2 || l.Jumps(s) || s.Chained {
		return
	}
	text := l.textOf(s.Range)
	for _, anchor := range l.Stmts {
		if !anchor.In.Runs || anchor == s || s.Holds(anchor.From) || anchor.Kind > syntax.Compound || !l.fits(s.Range, anchor.To-1) {
			continue
		}
		cost := 5.2
		if anchor.Enclosing(syntax.Function) == s.Enclosing(syntax.Function) {
			cost -= 0.6
		}
		if l.sharesName(s.Range, between(anchor.From, min(anchor.To, anchor.From+longestMoved))) {
			cost -= 0.5
		}
		if slices.ContainsFunc(anchor.In.Stmts, func(other *syntax.Stmt) bool { return l.Source(other.Range) == l.Source(s.Range) }) {
			cost += 0.6
		}
		if !l.Jumps(anchor) {
			l.add(cost-2.4*l.resemblance(anchor, s.Neighbour(-1))-0.3*bit(anchor.Neighbour(1) == nil), anchor.To-1, l.insert(after, anchor, text))
		}
		if like := l.resemblance(anchor, s.Neighbour(1)); (like > 0.5 || anchor.Neighbour(-1) == nil) && l.fits(s.Range, anchor.From) {
			l.add(cost-2.4*like, anchor.From, l.insert(before, anchor, text))
		}
	}
}

// resemblance is 1 for statements that begin with the same tokens, and 0 for those that share under half.
func (l *lister) resemblance(a, b *syntax.Stmt) float64 {
	const compared = 20
	if b == nil || a == b {
		return 0
	}
	same, length := 0, min(max(a.To-a.From, b.To-b.From), compared)
	for i := range min(a.To-a.From, b.To-b.From, compared) {
		if l.At(a.From+i) == l.At(b.From+i) {
			same++
		}
	}
	sameTarget := a.Kind == syntax.Simple && l.At(a.From) == l.At(b.From) && l.At(a.From+1) == l.At(b.From+1)
	return max(2*float64(same)/float64(length)-1, 0.7*bit(sameTarget))
}
