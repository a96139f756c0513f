package lang

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	marks "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoded is the one place where bytes become text. A byte order mark names the
// encoding; without one the bytes pass as they are, for UTF-8.
func Decoded(r io.Reader) io.Reader { return transform.NewReader(r, marks.BOMOverride(transform.Nop)) }

// Harmless spells out the characters that a terminal would obey instead of
// showing. Line feeds and tabs stay, and a byte that is not UTF-8 shows as U+FFFD.
func Harmless(s string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(s, "\r\n", "\n") {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Quote returns the start of a user's text, in quotes, on one harmless line.
func Quote(s string) string {
	const most = 40
	if runes := []rune(s); len(runes) > most {
		s = string(runes[:most]) + "..."
	}
	return `"` + strings.ReplaceAll(Harmless(s), "\n", `\n`) + `"`
}
