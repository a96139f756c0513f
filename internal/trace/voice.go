package trace

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"example.com/gridsim/internal/lang"
)

// Voice is how a trace's words are given to one reader.
type Voice struct {
	Lang      lang.Lang
	ZeroBased bool
}

var cellInText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\((\d+),(\d+)\)`) })

// NamesCell reports whether a text of a trace has a "(row,col)".
func NamesCell(text lang.Text) bool { return cellInText().MatchString(text.EN) }

// Say returns a text of the trace, in which each "(row,col)" is a cell. Kits put
// no Korean particle after one that would change with its number.
func (v Voice) Say(text lang.Text) string {
	said := text.In(v.Lang)
	if !v.ZeroBased {
		return said
	}
	return cellInText().ReplaceAllStringFunc(said, func(cell string) string {
		parts := cellInText().FindStringSubmatch(cell)
		row, _ := strconv.Atoi(parts[1]) // the pattern admits only digits
		col, _ := strconv.Atoi(parts[2])
		return fmt.Sprintf("(%d,%d)", row-1, col-1)
	})
}

// Index returns a row or column number as the reader counts.
func (v Voice) Index(n int) int {
	if v.ZeroBased {
		return n - 1
	}
	return n
}
