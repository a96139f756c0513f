package operators

import (
	"math"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// usage is what a file usually does. A slip is mostly a break with that.
type usage struct {
	// counts is of the tokens, and runs of each three in a row.
	counts map[string]int
	runs   map[[3]string]int
	// plumbing marks the statements that only set up input and output.
	plumbing map[*syntax.Stmt]bool
	// numbers and fields are the file's own, in order.
	numbers, fields []string
	functions       []*syntax.Stmt
}

func usageOf(f *syntax.File) usage {
	const plumbing = "freopen freopen_s sync_with_stdio tie setrecursionlimit require readFileSync open setIn InputStreamReader Scanner createInterface " +
		"OutputStreamWriter __name__ super setbuf"
	u := usage{counts: map[string]int{}, runs: map[[3]string]int{}, plumbing: map[*syntax.Stmt]bool{}}
	for i, t := range f.Tokens {
		u.runs[[3]string{f.At(i - 1), t.Text, f.At(i + 1)}]++
		u.counts[t.Text]++
		if t.Kind == source.Number && u.counts[t.Text] == 1 {
			u.numbers = append(u.numbers, t.Text)
		}
		if isOwnField(f, i) && !slices.Contains(u.fields, t.Text) {
			u.fields = append(u.fields, t.Text)
		}
		if f.Is(i, plumbing) && (f.At(i) != "tie" || f.At(i-1) == ".") || f.At(i)+f.At(i+1) == "this(" {
			u.plumbing[f.Owner[i]] = true
		}
	}
	for _, s := range f.Stmts {
		if s.Kind == syntax.Function && f.NameOf(s) != "main" {
			u.functions = append(u.functions, s)
		}
	}
	return u
}

func isOwnField(f *syntax.File, i int) bool {
	isLibrarys := f.Is(i, "length out in err stdin stdout util io h")
	return f.IsName(i) && f.Is(i-1, ". ->") && f.At(i+1) != "(" && !isLibrarys && f.Owner[i] != nil && f.Owner[i].Kind != syntax.Directive
}

// oddness is negative if a token would look more like the rest of the file with another text, and positive if less.
func (l *lister) oddness(i int, with string) doubt {
	const enough = 3
	usual := func(text string, own int) (score float64) {
		runs := [][3]string{{l.At(i - 2), l.At(i - 1), text}, {l.At(i - 1), text, l.At(i + 1)}, {text, l.At(i + 1), l.At(i + 2)}}
		for _, run := range runs {
			score += math.Log2(1 + float64(min(max(l.usage.runs[run]-own, 0), enough)))
		}
		return score / float64(len(runs))
	}
	return doubt(math.Round(usual(l.At(i), 1) - usual(with, 0)))
}

var axes = [...]string{"row", "col", "Row", "Col", "first", "second", "x", "y", "X", "Y", "r", "c", "R", "C", "i", "j", "n", "m", "N", "M", "h", "w", "H", "W"}

// twin returns the file's name for the same thing on the other axis, or "".
func (l *lister) twin(name string) string {
	for i, part := range axes {
		for _, at := range []int{strings.LastIndex(name, part), strings.Index(name, part)} {
			if at < 0 {
				continue
			}
			if other := name[:at] + axes[i^1] + name[at+len(part):]; l.usage.counts[other] > 0 {
				return other
			}
		}
	}
	return ""
}

// mirrored returns some tokens with each name swapped for its twin.
func (l *lister) mirrored(r syntax.Range) string {
	var edits []edit.Edit
	for i := r.From; i < r.To; i++ {
		if other := l.twin(l.At(i)); l.IsName(i) && other != "" && (l.Is(i-1, ". ->") || l.Lookup(other, i) != nil) {
			edits = append(edits, l.Put(one(i), other))
		}
	}
	return l.TextOf(r, edits...)
}

// akin reports whether two names look like versions of one thing, as x and nx do.
func akin(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	shorter := min(len(a), len(b))
	switch {
	case strings.HasSuffix(a, b), strings.HasSuffix(b, a):
		return true
	case len(a) == len(b) && shorter > 1 && (a[1:] == b[1:] || a[:shorter-1] == b[:shorter-1]):
		return true
	default:
		return shorter > 2 && a[len(a)-2:] == b[len(b)-2:] || shorter > 4 && a[:4] == b[:4]
	}
}

// likeness is the doubt that one name was written for another.
func (l *lister) likeness(name, other string) doubt {
	switch {
	case l.twin(name) == other:
		return likely
	case akin(name, other):
		return likely + 1
	default:
		return possible + 1
	}
}
