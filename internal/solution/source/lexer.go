package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The lexer is written here because the one pure Go library that covers these
// languages, chroma, takes longer to initialise than solve takes to run.

// Kind is what a token is.
type Kind uint8

// The kinds of token.
const (
	Word Kind = iota
	Number
	// Literal is a string, a character or a regular expression, or the part of a string around embedded code.
	Literal
	Symbol
	Comment
)

// Token is a piece of a source text.
type Token struct {
	Kind Kind
	Span
	Text string
}

// Lex splits any text into tokens. Between them lies only white space.
func Lex(language Language, text string) []Token {
	l := &lexer{language: language, text: text, tokens: make([]Token, 0, len(text)/3)}
	l.code(false)
	return l.tokens
}

type lexer struct {
	language Language
	text     string
	at       int
	tokens   []Token
	// depth is how many strings the code being read is embedded in.
	depth int
}

func (l *lexer) rest() string { return l.text[l.at:] }

func (l *lexer) emit(kind Kind, length int) {
	end := min(l.at+length, len(l.text))
	if end > l.at {
		l.tokens = append(l.tokens, Token{kind, Span{l.at, end}, l.text[l.at:end]})
	}
	l.at = end
}

func (l *lexer) is(languages ...Language) bool { return slices.Contains(languages, l.language) }

// code reads to the end of the text or, if it is embedded in a string, to the brace that closes it.
func (l *lexer) code(embedded bool) {
	for braces := 0; l.at < len(l.text); {
		switch c := l.text[l.at]; {
		case c <= ' ':
			l.at++
		case l.comment(embedded), l.literal():
		case isDigit(c), c == '.' && len(l.rest()) > 1 && isDigit(l.rest()[1]) && !strings.HasSuffix(l.text[:l.at], "."):
			l.emit(Number, l.numberLength())
		case isLetter(c):
			l.emit(Word, wordLength(l.rest()))
		case embedded && c == '}' && braces == 0:
			return
		default:
			braces += strings.Count(l.rest()[:1], "{") - strings.Count(l.rest()[:1], "}")
			l.emit(Symbol, l.symbolLength())
		}
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == '$' || c >= utf8.RuneSelf
}

func wordLength(text string) (n int) {
	for n < len(text) && (isLetter(text[n]) || isDigit(text[n])) {
		n++
	}
	return n
}

func (l *lexer) numberLength() int {
	rest, n := l.rest(), 1
	hex := strings.HasPrefix(rest, "0x") || strings.HasPrefix(rest, "0X")
	for ; n < len(rest); n++ {
		c, next := rest[n], byte(0)
		if n+1 < len(rest) {
			next = rest[n+1]
		}
		switch {
		case isLetter(c), isDigit(c):
		case c == '.' && next != '.' && !(isLetter(next) && l.is(Kotlin, Rust)):
		case c == '\'' && l.is(C, CPP) && (isDigit(next) || hex && isLetter(next)): // 1'000
		case (c == '+' || c == '-') && rest[n-1]|0x20 == 'e' && !hex:
		default:
			return n
		}
	}
	return n
}

func (l *lexer) symbolLength() int {
	const long = " >>>= === !== <<= >>= >>> **= //= ... == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> -> => :: := ** // ?. ?? "
	for n := min(4, len(l.rest())); n > 1; n-- {
		symbol := l.rest()[:n]
		foreign := symbol == "**" && !l.is(Python, JavaScript) || symbol == "::" && l.is(Python) || symbol == "?." && !l.is(JavaScript, Kotlin)
		if c := symbol[n-1]; c > ' ' && !isLetter(c) && !isDigit(c) && !foreign && !strings.Contains(symbol, " ") && strings.Contains(long, " "+symbol+" ") {
			return n
		}
	}
	return 1
}

// comment reads a comment, if one begins here.
func (l *lexer) comment(embedded bool) bool {
	switch rest := l.rest(); {
	case l.is(Python):
		if rest[0] != '#' || embedded { // there it belongs to a format
			return false
		}
		l.emit(Comment, l.lineLength())
	case strings.HasPrefix(rest, "//"), l.at == 0 && l.is(JavaScript, Kotlin) && strings.HasPrefix(rest, "#!"):
		l.emit(Comment, l.lineLength())
	case strings.HasPrefix(rest, "/*"):
		l.emit(Comment, l.blockCommentLength())
	default:
		return false
	}
	return true
}

// lineLength measures the rest of the line, which in C a backslash continues.
func (l *lexer) lineLength() int {
	rest := l.rest()
	for n := 0; n < len(rest); n++ {
		if l.is(C, CPP) && rest[n] == '\\' {
			n += escapeLength(rest[n:]) - 1
			if rest[n] == '\\' && n > 0 && rest[n-1] == '\\' && n+1 < len(rest) && rest[n+1] < ' ' {
				n-- // the second of two still continues the line
			}
		} else if rest[n] == '\n' || rest[n] == '\r' {
			return n
		}
	}
	return len(rest)
}

func (l *lexer) blockCommentLength() int {
	rest, open := l.rest(), 1
	for n := 2; n+1 < len(rest); n++ {
		switch {
		case rest[n:n+2] == "*/":
			n, open = n+1, open-1
			if open == 0 {
				return n + 1
			}
		case rest[n:n+2] == "/*" && l.is(Kotlin, Rust):
			n, open = n+1, open+1
		}
	}
	return len(rest)
}

// blanked returns a text with its comments and the insides of its literals turned to spaces, byte for byte.
func blanked(language Language, text string) string {
	code := []byte(text)
	for _, t := range Lex(language, text) {
		if t.Kind == Literal && len(t.Text) > 1 {
			code[t.From], code[t.To-1] = '"', '"'
			t.From, t.To = t.From+1, t.To-1
		} else if t.Kind != Comment {
			continue
		}
		for i := t.From; i < t.To; i++ {
			if code[i] != '\n' {
				code[i] = ' '
			}
		}
	}
	return string(code)
}
