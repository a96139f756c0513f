package operators

import (
	"strconv"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// slip is an edit of one place. Those of a kind undo the same mistake.
type slip struct {
	edit.Edit
	token int
	kind  string
	doubt doubt
}

// slip lists a replacement, and keeps it for the operator that makes several.
func (l *lister) slip(d doubt, r syntax.Range, with string) {
	if with != l.Source(r) {
		l.slips = append(l.slips, slip{l.replace(d, r, with).Edit, r.From, l.Source(r) + " to " + with, d})
	}
}

func (l *lister) addTogether(extra doubt, slips ...slip) {
	var edits []edit.Edit
	var tokens []int
	least := remote
	for _, s := range slips {
		edits, tokens = append(edits, s.Edit), append(tokens, s.token)
		least = min(least, max(s.doubt, likely-possible))
	}
	if len(slips) > 1 && !l.full() {
		l.add(least+extra, tokens[0], edits...).Tokens = tokens
	}
}

var repeatedSlip = &Operator{
	Name: "repeated-slip", list: (*lister).repeatedSlip,
	Says: lang.Text{EN: "The same slip is made in several places.", KO: "같은 실수가 여러 곳에 반복됩니다."},
}

func (l *lister) repeatedSlip() {
	const few = 4
	for _, group := range l.groupSlips() {
		l.addTogether(group.doubt, group.slips...)
		for i := 1; i < len(group.slips) && len(group.slips) <= few; i++ {
			l.addTogether(group.doubt+possible, group.slips[i-1], group.slips[i])
		}
	}
	l.limitsInTwoPlaces()
}

type slipGroup struct {
	slips []slip
	doubt doubt
}

// groupSlips gathers those of one kind that share a statement, a neighbour, a block of the program, or only the file.
func (l *lister) groupSlips() (groups []*slipGroup) {
	type context struct {
		kind, neighbour string
		within          *syntax.Stmt
	}
	known := map[context]*slipGroup{}
	join := func(c context, d doubt, s slip) {
		if known[c] == nil {
			known[c] = &slipGroup{doubt: d}
			groups = append(groups, known[c])
		}
		if members := known[c].slips; len(members) == 0 || members[len(members)-1].token != s.token {
			known[c].slips = append(known[c].slips, s)
		}
	}
	for _, s := range l.slips {
		owner := l.Owner[s.token]
		if s.doubt > unusual+1 || s.Void {
			continue
		}
		// A small number or a sign means something else in each place, so it needs more in common.
		isCommon := len(l.At(s.token)) < 3 && l.Tokens[s.token].Kind != source.Word && len(s.Changes) == 1
		join(context{kind: s.kind, within: owner}, when(l.Tokens[s.token].Kind == source.Number, possible), s)
		join(context{kind: s.kind, neighbour: "after " + l.At(s.token-2) + l.At(s.token-1)}, possible, s)
		if l.LevelAt(s.token) == syntax.Comparison {
			join(context{kind: s.kind, neighbour: l.At(s.token + 1), within: owner}, likely, s)
			join(context{kind: s.kind, neighbour: l.At(s.token + 1)}, likely+1, s)
		}
		if !isCommon || l.Tokens[s.token].Kind == source.Number && len(l.At(s.token)) > 1 {
			join(context{kind: s.kind, within: owner.In.Of}, likely+1, s)
			join(context{kind: s.kind, within: owner.Enclosing(syntax.Function), neighbour: "function"}, likely+1, s)
			join(context{kind: s.kind, neighbour: "file"}, likely+1, s)
		}
	}
	return groups
}

// limitsInTwoPlaces moves a limit where a loop ends and where that end is tested, which may be spelled differently.
func (l *lister) limitsInTwoPlaces() {
	const most = 30
	var limits []slip
	for _, s := range l.slips {
		comparesLimit := l.LevelAt(s.token) == syntax.Comparison && (l.isLimit(s.token-1) || l.isLimit(s.token+1))
		if s.doubt < possible && len(limits) < most && (l.isLimit(s.token) || comparesLimit) {
			limits = append(limits, s)
		}
	}
	for i, a := range limits {
		for _, b := range limits[:i] {
			if l.Owner[a.token] != l.Owner[b.token] {
				l.addTogether(possible, b, a)
			}
		}
	}
}

// isLimit reports whether a token is a large number, or the name of one.
func (l *lister) isLimit(i int) bool {
	const large = 99
	if v := l.VarAt(i); v != nil && v.Init.To == v.Init.From+1 {
		i = v.Init.From
	}
	n, err := strconv.Atoi(l.At(i))
	return err == nil && n >= large
}

var swappedAxes = &Operator{
	Name: "swapped-axes", Manner: Explains, list: (*lister).swappedAxes,
	Says: lang.Text{EN: "Rows and columns, or their sizes, are taken for each other.", KO: "행과 열(또는 그 크기)을 서로 바꿔 썼습니다."},
}

func (l *lister) swappedAxes() {
	for _, v := range l.Vars {
		twin := l.twin(v.Name)
		if twin < v.Name {
			continue
		}
		for _, s := range l.Stmts {
			if l.full() || !s.In.Runs && s.Kind != syntax.Function || s.Holds(v.At) || !v.Scope.Holds(s.From) {
				continue
			}
			l.swapNames(likely, s.Header(), v.Name, twin)
			if len(s.Bodies) > 0 {
				l.swapNames(likely+1, s.Range, v.Name, twin)
			}
		}
	}
}

func (l *lister) swapNames(d doubt, r syntax.Range, a, b string) {
	if !l.Has(r, a) || !l.Has(r, b) {
		return
	}
	var edits []edit.Edit
	var tokens []int
	for i := r.From; i < r.To; i++ {
		if other := map[string]string{a: b, b: a}[l.At(i)]; other != "" && l.VarAt(i) != nil {
			edits, tokens = append(edits, l.Put(one(i), other)), append(tokens, i)
		}
	}
	if len(tokens) > 1 {
		l.add(d, tokens[0], edits...).Tokens = tokens
	}
}
