package edit

import (
	"strconv"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// repeatedSwaps makes a swap wherever the same slip may have been made again.
func (l *lister) repeatedSwaps() {
	const dearest = 2.3
	type context struct {
		statement           *syntax.Stmt
		old, with, neighbor string
	}
	groups := map[context][]swap{}
	var order []context
	var limits []swap
	for _, s := range l.swaps {
		if s.cost > dearest {
			continue
		}
		old := l.At(s.token)
		contexts := []context{{l.Owner[s.token], old, s.with, ""}}
		if l.Precedence(s.token) == syntax.Comparison {
			contexts = append(contexts, context{l.Owner[s.token], old, s.with, l.At(s.token + 1)}, context{nil, old, s.with, l.At(s.token + 1)})
		} else if len(old) > 1 && l.Tokens[s.token].Kind == source.Number {
			contexts = append(contexts, context{nil, old, s.with, ""})
		}
		for _, c := range contexts {
			groups[c] = append(groups[c], s)
			if len(groups[c]) == 2 {
				order = append(order, c)
			}
		}
		if s.cost < 1.7 && (l.isLimit(s.token) || l.Precedence(s.token) == syntax.Comparison && (l.isLimit(s.token-1) || l.isLimit(s.token+1))) {
			limits = append(limits, s)
		}
	}
	for _, c := range order {
		group := groups[c]
		l.swapAll(0.3+0.4*bit(c.statement == nil)+0.6*bit(l.Tokens[group[0].token].Kind == source.Number && c.statement != nil), group...)
		for i := 1; i < len(group) && len(group) <= 4; i++ {
			l.swapAll(1.1, group[i-1], group[i])
		}
	}
	for i, a := range limits[:min(len(limits), 30)] { // a limit that stands in two places
		for _, b := range limits[:i] {
			if l.Owner[a.token] != l.Owner[b.token] {
				l.swapAll(0.8, b, a)
			}
		}
	}
}

// isLimit reports whether a token is a large number, or the name of one.
func (l *lister) isLimit(i int) bool {
	if v := l.VarAt(i); v != nil && v.Init.To == v.Init.From+1 {
		i = v.Init.From
	}
	n, err := strconv.Atoi(l.At(i))
	return err == nil && n >= 99
}

func (l *lister) swapAll(extra float64, swaps ...swap) {
	var parts []part
	var tokens []int
	dearest := 0.0
	for _, s := range swaps {
		parts, tokens, dearest = append(parts, l.put(one(s.token), s.with)), append(tokens, s.token), max(dearest, s.cost)
	}
	l.add(dearest+extra, tokens[0], parts...).Tokens = tokens
}
