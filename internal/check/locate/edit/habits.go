package edit

import (
	"math"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// habits is what a file usually does. A slip is mostly a break with its own habits.
type habits struct {
	// counts is of the tokens, and of the runs of three with the place of a gap.
	counts map[string]int
	runs   map[[3]string]int
	// plumbing marks the statements that only set up input and output.
	plumbing map[*syntax.Stmt]bool
	// numbers, fields and functions are the file's own, in order.
	numbers, fields, functions []string
	// arity is how many parameters each function has.
	arity map[string]int
}

func habitsOf(f *syntax.File) habits {
	const plumbing = "freopen freopen_s sync_with_stdio tie setrecursionlimit require readFileSync open setIn InputStreamReader Scanner createInterface " +
		"OutputStreamWriter __name__ super setbuf"
	h := habits{counts: map[string]int{}, runs: map[[3]string]int{}, plumbing: map[*syntax.Stmt]bool{}, arity: map[string]int{}}
	isField := map[string]bool{}
	for i, t := range f.Tokens {
		h.runs[[3]string{f.At(i - 1), t.Text, f.At(i + 1)}]++
		h.counts[t.Text]++
		if t.Kind == source.Number && h.counts[t.Text] == 1 {
			h.numbers = append(h.numbers, t.Text)
		}
		if isOwnField(f, i) && !isField[t.Text] {
			isField[t.Text], h.fields = true, append(h.fields, t.Text)
		}
		if f.Is(i, plumbing) && (f.At(i) != "tie" || f.At(i-1) == ".") || f.At(i)+f.At(i+1) == "this(" {
			h.plumbing[f.Owner[i]] = true
		}
	}
	for _, s := range f.Stmts {
		if name := f.At(s.Head.From - 2); s.Kind == syntax.Function && name != "main" {
			h.functions, h.arity[name] = append(h.functions, name), len(f.Split(s.Head, ","))-int(bit(s.Head.Empty() || f.Source(s.Head) == "void"))
		}
	}
	return h
}

func isOwnField(f *syntax.File, i int) bool {
	return f.IsName(i) && f.Is(i-1, ". ->") && f.At(i+1) != "(" && !f.Is(i, "length out in err stdin stdout util io h") && f.Owner[i] != nil && f.Owner[i].Kind != syntax.Directive
}

// oddness is negative if a token would look more like the rest of the file with another text, and positive if less.
func (l *lister) oddness(i int, with string) float64 {
	usual := func(text string, own int) (score float64) {
		for _, run := range [][3]string{{l.At(i - 2), l.At(i - 1), text}, {l.At(i - 1), text, l.At(i + 1)}, {text, l.At(i + 1), l.At(i + 2)}} {
			score += math.Log2(1 + float64(min(l.habits.runs[run]-own, 3)))
		}
		return score / 6
	}
	return usual(l.At(i), 1) - usual(with, 0)
}

// twin returns the file's name for the same thing on the other axis, or "".
func (l *lister) twin(name string) string {
	pairs := strings.Fields("row col Row Col first second x y X Y r c R C i j n m N M h w H W")
	for i, part := range pairs {
		for _, at := range []int{strings.LastIndex(name, part), strings.Index(name, part)} {
			if at < 0 {
				continue
			}
			if other := name[:at] + pairs[i^1] + name[at+len(part):]; l.habits.counts[other] > 0 {
				return other
			}
		}
	}
	return ""
}

// mirrored returns some tokens with each name swapped for its twin.
func (l *lister) mirrored(r syntax.Range) string {
	var changes []change
	for i := r.From; i < r.To; i++ {
		// Only names that come in pairs within one kind: d in dx[d] has no twin, and i beside x stays.
		if other := l.twin(l.At(i)); l.IsName(i) && other != "" && (l.Is(i-1, ". ->") || l.Lookup(other, i) != nil) {
			changes = append(changes, change{l.Tokens[i].Span, other})
		}
	}
	return apply(l.Text, l.Span(r), changes)
}

// akin reports whether two names look like versions of one thing, as x and nx do.
func akin(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a) || len(a) == len(b) && len(a) > 1 && (a[1:] == b[1:] || a[:len(a)-1] == b[:len(b)-1]) ||
		len(a) > 2 && len(b) > 2 && a[len(a)-2:] == b[len(b)-2:] || len(a) > 4 && len(b) > 4 && a[:4] == b[:4]
}
