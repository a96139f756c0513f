package edit

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// declarations resets each variable at the top of the loops that it outlives, and enlarges it.
func (l *lister) declarations(ctx context.Context) {
	for _, v := range l.Vars {
		if ctx.Err() != nil {
			return
		}
		home := l.Owner[v.At]
		if home == nil || home.Kind == syntax.Function || home.Kind == syntax.Loop || home.Kind == syntax.Directive || l.habits.plumbing[home] {
			continue
		}
		l.enlarged(v)
		if len(l.edits) > mostEdits || l.isConstant(v) {
			continue
		}
		for _, s := range l.Stmts {
			if s.Kind != syntax.Loop && s.Kind != syntax.Function || len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0 || s.Holds(v.At) {
				continue
			}
			top, cost := first(s.Bodies[0]), 2.0
			if l.Lookup(v.Name, top.From) != v || v.At > s.From && (l.Native() || home.In.Runs && s.Kind == syntax.Loop) {
				continue
			}
			for outer := s.In.Of; outer != nil && !outer.Holds(v.At) && outer.Kind != syntax.Function; outer = outer.In.Of {
				cost += 0.5
			}
			cost += 0.5*bit(s.Kind == syntax.Function) + 0.9*bit(!l.Has(s.Range, v.Name) && !l.callsOwn(s.Range))
			for i, reset := range l.resets(v) {
				if setUp := l.lastSetUp(top, v); setUp != nil { // where a person would put it
					l.add(cost+0.2*float64(i), setUp.From, l.insert(after, setUp, reset))
				} else {
					l.add(cost+0.2*float64(i), s.From, l.insert(before, top, reset))
				}
			}
		}
	}
}

// lastSetUp returns the last of the plain statements that open a block and leave a variable alone, or nil.
func (l *lister) lastSetUp(s *syntax.Stmt, v *syntax.Var) (last *syntax.Stmt) {
	for ; s != nil && s.Kind <= syntax.Declaration && !l.Jumps(s) && !l.Has(s.Range, v.Name) && !l.callsOwn(s.Range); s = s.Neighbour(1) {
		last = s
	}
	return last
}

// isConstant reports whether nothing in the file changes a variable after its declaration.
func (l *lister) isConstant(v *syntax.Var) bool {
	for i := v.Scope.From; i < v.Scope.To; i++ {
		if l.At(i) != v.Name || i == v.At {
			continue
		}
		if term := l.Term(i); l.Is(term.To, "= += -= |= ^= *= ++ --") || l.Is(i-1, "++ -- & >>") || l.At(term.To-1) == ")" || v.Init.Empty() {
			return false
		}
	}
	return true
}

func (l *lister) callsOwn(r syntax.Range) bool {
	for _, s := range l.Stmts {
		if s.Kind == syntax.Function && l.Has(r, l.At(s.Head.From-2)) {
			return true
		}
	}
	return false
}

// resets returns the statements that might put a variable back as it began.
func (l *lister) resets(v *syntax.Var) (ways []string) {
	kind, init := l.Source(v.Type), l.Source(v.Init)
	isTable := l.Is(v.Init.From, "{ (") && !l.Scripted()
	if init != "" && !isTable && !strings.Contains(init, "\n") && !strings.Contains(kind, "const") && !strings.Contains(kind, "final") && (v.Dims == 0 || !l.Native()) {
		ways = append(ways, l.statement(v.Name+" = "+init))
	}
	holdsMany := strings.Contains(kind, "<") && !strings.Contains(v.Shape, "pair") || strings.Contains(v.Shape, "vector")
	switch {
	case l.Language == source.JavaScript && v.Dims > 0:
		return append(ways, v.Name+".length = 0;", v.Name+".clear();", v.Name+".fill(0);", v.Name+".forEach((row) => row.fill(0));", v.Name+".forEach((row) => (row.length = 0));")
	case l.Language == source.Python && v.Dims > 0:
		return append(ways, v.Name+".clear()")
	case v.Shape == "0":
		return append(ways, l.statement(v.Name+" = 0"))
	case v.Shape == "bool0" || v.Shape == "boolean0":
		return append(ways, v.Name+" = false;")
	case l.Scripted():
		return ways
	case holdsMany && l.Language == source.Java && v.Dims == 1:
		return append(ways, "for (java.util.Collection<?> each : "+v.Name+") if (each != null) each.clear();")
	case holdsMany && (l.Native() || v.Dims == 0):
		return append(ways, forEach(v, "%s.clear();"))
	case l.Native() && v.Dims > 0 && (l.Language == source.C || strings.Contains(l.Text, "memset") || strings.Contains(l.Text, "stdc++")):
		memset := "memset"
		if !strings.Contains(l.Text, "string.h") && l.Language == source.C {
			memset = "__builtin_memset"
		}
		return append(ways, fmt.Sprintf("%s(%s, 0, sizeof(%[2]s));", memset, v.Name), fmt.Sprintf("%s(%s, -1, sizeof(%[2]s));", memset, v.Name))
	case l.Language == source.CPP:
		return append(ways, forEach(v, "%s = {};"))
	default:
		return ways
	}
}

// forEach does something to every element of a C++ array, or to a variable that is none.
func forEach(v *syntax.Var, action string) (text string) {
	name := v.Name
	for i := range v.Dims {
		inner := []string{"each", "row", "plane"}[min(v.Dims-1-i, 2)]
		text, name = text+"for (auto &"+inner+" : "+name+") ", inner
	}
	return text + fmt.Sprintf(action, name)
}

// enlarged gives an array more room, or a number more bits. Each needs a build of its own, and so is dear.
func (l *lister) enlarged(v *syntax.Var) {
	if l.Scripted() {
		return
	}
	for rank, grow := range []func(int) int{func(n int) int { return n + 1 }, func(n int) int { return 2*n + 2 }} {
		var parts []part
		for sizes, i := l.sizesOf(v), v.At; i < sizes.To; i++ {
			if size, err := strconv.Atoi(l.At(i)); err == nil && l.At(i+1) == "]" {
				parts = append(parts, l.put(one(i), strconv.Itoa(grow(size))))
			} else if l.At(i+1) == "]" && l.IsName(i) {
				parts = append(parts, l.put(one(i), l.At(i)+" + "+strconv.Itoa(grow(0))))
			}
		}
		l.add(3.2+0.6*float64(rank), v.At, parts...).Enlarges = v
	}
	for i := v.Type.From; i < v.Type.To; i++ {
		switch {
		case l.Is(i, "char short byte"):
			l.add(2.6, v.At, l.put(one(i), "int"))
		case l.At(i) == "int" && l.Native() && !l.Has(v.Type, "long"):
			l.add(4.6, v.At, l.put(one(i), "long long")).Enlarges = v
		case l.At(i) == "int" && v.Dims == 0 && !l.Native():
			l.add(3.6, v.At, l.put(one(i), "long"))
		}
	}
}
