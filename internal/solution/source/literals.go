package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// quoting is how one kind of literal is written.
type quoting struct {
	// opening is the length of its prefix and first quote.
	opening int
	closing string
	// raw says that a backslash is nothing special, and long that it may span lines.
	raw, long bool
	// embeds opens code within it, which a brace closes.
	embeds string
}

// deepestEmbedding bounds the recursion into strings within strings.
const deepestEmbedding = 20

// literal reads a literal, if one begins here.
func (l *lexer) literal() bool {
	if l.is(JavaScript) && l.rest()[0] == '/' {
		length := l.regexpLength()
		l.emit(Literal, length)
		return length > 0
	}
	q, found := l.quoting()
	if !found {
		return false
	}
	for n := q.opening; ; {
		switch rest := l.rest()[n:]; {
		case strings.HasPrefix(rest, q.closing):
			for n += len(q.closing); l.is(Kotlin) && q.raw && strings.HasPrefix(l.rest()[n:], `"`); {
				n++ // """a"""" ends in a quote
			}
			l.emit(Literal, n)
			return true
		case rest == "", !q.long && (rest[0] == '\n' || rest[0] == '\r'):
			l.emit(Literal, n) // it was never closed
			return true
		case rest[0] == '\\' && !q.raw && !(q.embeds == "{" && strings.HasPrefix(rest, `\{`)):
			n += escapeLength(rest)
		case q.embeds == "{" && strings.HasPrefix(rest, "{{"):
			n += 2
		case q.embeds != "" && strings.HasPrefix(rest, q.embeds) && l.depth < deepestEmbedding:
			l.emit(Literal, n+len(q.embeds))
			l.depth++
			l.code(true)
			l.depth, n = l.depth-1, 0
		default:
			n++
		}
	}
}

func escapeLength(text string) int {
	if strings.HasPrefix(text, "\\\r\n") {
		return 3
	}
	return min(2, len(text))
}

// quoting says how the literal that begins here is written, if one does.
func (l *lexer) quoting() (q quoting, found bool) {
	rest := l.rest()
	n := wordLength(rest[:min(len(rest), 4)])
	prefix, rest := rest[:n], rest[n:]
	if l.is(Rust) && (prefix == "r" || prefix == "br" || prefix == "cr") {
		hashes := len(rest) - len(strings.TrimLeft(rest, "#"))
		return quoting{opening: n + hashes + 1, closing: `"` + rest[:hashes], raw: true, long: true}, strings.HasPrefix(rest[hashes:], `"`)
	}
	if rest == "" || !strings.ContainsAny(rest[:1], "\"'`") || !l.takesPrefix(prefix) {
		return q, false
	}
	q = quoting{opening: n + 1, closing: rest[:1]}
	if triple := strings.Repeat(q.closing, 3); strings.HasPrefix(rest, triple) && (l.is(Python) || l.is(Java, Kotlin) && rest[0] == '"') {
		q = quoting{opening: n + 3, closing: triple, long: true, raw: l.is(Kotlin)}
	}
	switch {
	case rest[0] == '`':
		q.long, q.raw = true, !l.is(JavaScript)
		if l.is(JavaScript) {
			q.embeds = "${"
		}
		return q, l.is(JavaScript, Go, Kotlin)
	case l.is(Python) && strings.ContainsAny(prefix, "fFtT"):
		q.embeds = "{"
	case l.is(Kotlin) && rest[0] == '"':
		q.embeds = "${"
	case l.is(C, CPP) && strings.HasSuffix(prefix, "R"):
		delimiter, _, opens := strings.Cut(rest[1:min(len(rest), 18)], "(")
		return quoting{opening: n + len(delimiter) + 2, closing: ")" + delimiter + `"`, raw: true, long: true}, opens && rest[0] == '"'
	case l.is(Rust) && rest[0] == '\'': // or else a lifetime
		_, size := utf8.DecodeRuneInString(rest[1:])
		return q, strings.HasPrefix(rest, `'\`) || strings.HasPrefix(rest[1+size:], "'")
	case l.is(Rust):
		q.long = true
	}
	return q, true
}

func (l *lexer) takesPrefix(prefix string) bool {
	var known []string
	switch l.language {
	case C, CPP:
		known = []string{"L", "u", "U", "u8", "R", "LR", "uR", "UR", "u8R"}
	case Python:
		known, prefix = []string{"r", "u", "b", "f", "t", "br", "rb", "fr", "rf", "tr", "rt"}, strings.ToLower(prefix)
	case Rust:
		known = []string{"b", "c"}
	default:
	}
	return prefix == "" || slices.Contains(known, prefix)
}

// regexpLength measures the regular expression that a slash opens, or is 0 if it divides.
func (l *lexer) regexpLength() int {
	if l.followsValue() {
		return 0
	}
	rest, inClass := l.rest(), false
	for n := 1; n < len(rest) && rest[n] != '\n'; n++ {
		switch c := rest[n]; {
		case c == '\\':
			n++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return n + 1 + wordLength(rest[n+1:])
		}
	}
	return 0
}

func (l *lexer) followsValue() bool {
	last := len(l.tokens) - 1
	for last >= 0 && l.tokens[last].Kind == Comment {
		last--
	}
	if last < 0 {
		return false
	}
	switch t := l.tokens[last]; {
	case t.Kind == Word:
		return !slices.Contains([]string{"return", "typeof", "case", "in", "of", "else", "do", "void", "delete", "throw", "yield", "await", "instanceof"}, t.Text)
	case t.Kind == Literal:
		return !strings.HasSuffix(t.Text, "${")
	case t.Text == ")":
		return !l.closesCondition(last)
	default:
		return t.Kind == Number || t.Text == "]" || t.Text == "++" || t.Text == "--"
	}
}

// closesCondition tells "if (x) /re/" from "f(x) / y".
func (l *lexer) closesCondition(closing int) bool {
	const farthest = 500
	for i, open := closing, 0; i > max(0, closing-farthest); i-- {
		switch l.tokens[i].Text {
		case ")":
			open++
		case "(":
			open--
			if open == 0 {
				return slices.Contains([]string{"if", "while", "for"}, l.tokens[i-1].Text)
			}
		}
	}
	return false
}
