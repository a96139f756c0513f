package edit

import (
	"fmt"
	"slices"

	"example.com/gridsim/internal/solution/syntax"
)

// The edits here keep a variable in step with what it was taken from.

// origin is where a variable gets its first value: the statement that would get it again, and the one that would put it back.
type origin struct {
	*syntax.Stmt
	targets, value syntax.Range
}

func (l *lister) origins() (all []origin) {
	for _, v := range l.Vars {
		home := l.Owner[v.At]
		if home == nil || !home.In.Runs || home.Kind > syntax.Declaration || len(home.Bodies) > 0 || l.habits.plumbing[home] {
			continue
		}
		if equals := l.Find(home.Range, "="); !v.Init.Empty() && l.At(v.Init.From-1) == "=" {
			all = append(all, origin{home, one(v.At), v.Init})
		} else if equals < home.To && l.Scripted() && v.At < equals { // it is one of several that are unpacked
			all = append(all, origin{home, between(home.From+int(bit(home.Kind == syntax.Declaration)), equals), between(equals+1, l.Find(home.Range, ";"))})
		}
	}
	return slices.Compact(all)
}

// keptInStep follows each assignment with what it may have left stale: the place that its target
// was copied from, or a variable that was worked out from its target.
func (l *lister) keptInStep() {
	for _, o := range l.origins() {
		for _, s := range l.Stmts {
			if s.Kind != syntax.Simple || s.From < o.To || !o.In.Holds(s.From) || !l.Is(l.Term(s.From).To, "= += -= ^= ++ --") || !l.fits(o.value, s.From) {
				continue
			}
			changed, value := l.At(s.From), l.Source(o.value)
			if l.Has(o.value, changed) && l.Lookup(l.At(o.targets.From+int(bit(l.At(o.targets.From) == "["))), s.From) != nil {
				next := s.Neighbour(1)
				stillChanging := next != nil && next.Kind == syntax.Simple && l.Has(o.value, l.At(next.From))
				l.add(2.3+bit(stillChanging), s.To-1, l.insert(after, s, l.statement(l.Source(o.targets)+" = "+value)))
			}
			if l.Term(o.value.From) != o.value || l.At(o.value.To-1) == ")" || !l.Has(o.targets, changed) {
				continue
			}
			if names := o.targets; names.To-names.From > 1 {
				if l.Is(names.From, "[ (") {
					names = l.Inside(names.From)
				}
				value += fmt.Sprintf("[%d]", slices.IndexFunc(l.Split(names, ","), func(name syntax.Range) bool { return l.Has(name, changed) }))
			}
			l.add(2, s.To-1, l.insert(after, s, l.statement(value+" = "+changed)))
		}
	}
}
