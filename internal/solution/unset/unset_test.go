package unset

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/solution/source"
)

func TestOnlyReadsOfWhatMayBeUnsetAreWatched(t *testing.T) {
	for body, reads := range map[string]int{
		"int r; if (n) r = 1; return r;":               1,
		"int r; r += n; return r;":                     2,
		"int r; r = r + 1;":                            1,
		"int a[3]; a[n] = 1; return a[0];":             1,
		"int r; if (n) r = 1; byValue(r);":             1,
		"int r; cin >> r; return r;":                   0,
		`int r; scanf("%d", &r); return r;`:            0,
		"int r = 0; static int s; return r + s;":       0,
		"int i; for (i = 0; i < n; i++) n--;":          0,
		"int r; if (n) byReference(r);":                0,
		"int r; if (n) { int &s = r; tie(r, n) = p; }": 0,
		"int i; if (n) { rep(i, n) n--; }":             0,
		"int a[3]; memset(a, 0, sizeof(a[0]) * 3);":    0,
	} {
		text := "#define rep(i, n) for (i = 0; i < n; i++)\nvoid byValue(int x) {}\nvoid byReference(int &x) {}\nint f(int n) { " + body + " }"
		watched, needed := Watch(source.CPP, text)
		if strings.Count(watched, "GRIDSIM_READ") != reads || needed != (reads > 0) {
			t.Error(watched)
		}
	}
}
