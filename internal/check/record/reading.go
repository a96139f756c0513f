package record

import (
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Steps that only read the input are no part of the game.

func (p *planner) isForInput(loop *syntax.Stmt) bool {
	if _, isKnown := p.inputLoops[loop]; !isKnown {
		p.inputLoops[loop] = p.isReadingLoop(loop) || p.takesLineApart(loop)
	}
	return p.inputLoops[loop]
}

func (p *planner) isReadingLoop(loop *syntax.Stmt) bool {
	const brief = 90 // tokens
	return p.reads(loop.Range) && (loop.To-loop.From < brief && !p.callsWork(loop.Range) || p.onlySetsUp(loop))
}

// callsWork reports whether some tokens call a function that loops or calls itself, and reads nothing. A loop over commands or cases does.
func (p *planner) callsWork(r syntax.Range) bool {
	for i := r.From; i < r.To; i++ {
		callee := p.callee(i)
		if callee == nil || len(callee.Bodies) == 0 || p.readsItself(callee.Range) {
			continue
		}
		if p.Has(callee.Bodies[0].Range, "for while "+p.At(i)) {
			return true
		}
	}
	return false
}

// onlySetsUp reports whether a loop has no other in it and calls no function, though such work comes after it.
func (p *planner) onlySetsUp(loop *syntax.Stmt) bool {
	works := func(r syntax.Range) bool {
		for i := r.From; i < r.To; i++ {
			if p.Is(i, "for while") || p.callee(i) != nil && p.At(i-1) != "new" {
				return true
			}
		}
		return false
	}
	isOutermost := loop.Enclosing(syntax.Loop) == nil
	return isOutermost && !works(loop.Bodies[0].Range) && works(syntax.Range{From: loop.To, To: loop.In.To})
}

// takesLineApart reports whether a small loop only indexes what the statement before it has read.
func (p *planner) takesLineApart(loop *syntax.Stmt) bool {
	const small = 45 // tokens
	before := loop.Neighbour(-1)
	if before == nil || before.Kind > syntax.Declaration || !p.reads(before.Range) || loop.To-loop.From > small {
		return false
	}
	for i := loop.From; i < loop.To; i++ {
		v := p.VarAt(i)
		if v != nil && p.Has(before.Range, v.Name) && (p.opensVaryingIndex(i+1) || p.At(i+2) == "charAt") && !p.Is(i-1, "] .") && v.Dims <= 1 {
			return true
		}
	}
	return false
}

// opensVaryingIndex is false of a[0] and a[-1:], with which a loop plays on a list, and does not go through it.
func (p *planner) opensVaryingIndex(open int) bool {
	if p.At(open) != "[" {
		return false
	}
	index := p.Inside(open)
	for i := index.From; i < index.To; i++ {
		if p.IsName(i) {
			return true
		}
	}
	return false
}

// reads reports whether some tokens read the input, or call a function that does no more than that, such as a struct's read().
func (p *planner) reads(r syntax.Range) bool {
	for i := r.From; i < r.To; i++ {
		if callee := p.callee(i); callee != nil && p.onlyReads(callee) {
			return true
		}
	}
	return p.readsItself(r)
}

// onlyReads is true of a function that reads and has no loop, or only one that puts a number together from its digits.
func (p *planner) onlyReads(function *syntax.Stmt) bool {
	if !p.readsItself(function.Range) {
		return false
	}
	givesANumber := p.readsBytes(function.Range) && p.Has(function.Range, "return") && !p.Has(function.Range, "[")
	return givesANumber || !p.Has(function.Range, "for while")
}

func (p *planner) readsItself(r syntax.Range) bool {
	return p.readsBytes(r) || p.namesTheInput(r) || p.Has(r, "cin scanf getline gets stdin readline readLine nextInt nextLong nextToken nextLine parseInt split")
}

// namesTheInput is false of a board that is called input, on which the game is then played.
func (p *planner) namesTheInput(r syntax.Range) bool {
	for i := r.From; i < r.To; i++ {
		if p.At(i) != "input" {
			continue
		}
		if v := p.VarAt(i); v == nil || v.Dims < 2 {
			return true
		}
	}
	return false
}

func (p *planner) readsBytes(r syntax.Range) bool {
	for i := r.From; i < r.To; i++ {
		isOfAStream := p.At(i) == "read" && p.At(i-1) == "." && p.At(i+2) == ")" && p.Language == source.Java
		if isOfAStream || p.Is(i, "getchar getchar_unlocked") {
			return true
		}
	}
	return false
}
