// Package syntax finds the statements, expressions, variables and types of a C, C++, Java, Python
// or JavaScript file. It refuses nothing: what it misreads only makes an edit that does not compile.
package syntax

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
)

// Range is the tokens from From up to To.
type Range struct{ From, To int }

// Empty reports whether it has no token.
func (r Range) Empty() bool { return r.To <= r.From }

// Holds reports whether a token is in it.
func (r Range) Holds(token int) bool { return r.From <= token && token < r.To }

// Kind is what a statement is.
type Kind uint8

// The kinds of statement.
const (
	Simple Kind = iota
	Declaration
	If
	Loop
	// Compound is any other statement with bodies: switch, try, with, a bare block.
	Compound
	Function
	Class
	// Label is a case, or C++'s public.
	Label
	// Directive is a line for the preprocessor, an import, or the like.
	Directive
)

// Stmt is a statement, or a definition.
type Stmt struct {
	Kind Kind
	Range
	// Head is a condition, or what else stands in a header. A for loop may also have an Init and a Step.
	Head, Init, Step Range
	// Bodies are its blocks. Those of a Simple statement or a Declaration belong to lambdas.
	Bodies []*Block
	In     *Block
	// Chained says that it is the "if" of an "else if", or an elif.
	Chained bool
}

// Block is a list of statements.
type Block struct {
	Stmts []*Stmt
	// Of is nil for the whole file.
	Of *Stmt
	// Range includes any braces.
	Range
	// Bare says that it is one statement with no braces, or in Python that it shares its header's line.
	Bare bool
	// Runs says that its statements are executed, as those of a Java class are not.
	Runs bool
}

// File is a parsed text.
type File struct {
	Language source.Language
	*Table
	Text string
	// Tokens has no comments.
	Tokens []source.Token
	// Match holds, for a bracket, its partner. For any other token it holds the token itself.
	Match []int
	// InType marks the tokens that spell a type, and Owner holds each token's innermost statement.
	InType []bool
	Owner  []*Stmt
	Top    *Block
	// Stmts and Exprs hold all of them, outer ones first.
	Stmts []*Stmt
	Exprs []*Expr
	Vars  []*Var

	isName    []bool
	exprAt    map[Range]*Expr
	varsNamed map[string][]*Var
	// aliases are the other names of types.
	aliases map[string]Range
}

// Knows reports whether a language can be parsed.
func Knows(l source.Language) bool { return TableOf(l) != nil }

// deepest bounds the nesting that is followed.
const deepest = 100

// Parse reads any text, of a language that it Knows.
func Parse(language source.Language, text string) *File {
	f := &File{Language: language, Table: TableOf(language), Text: text, varsNamed: map[string][]*Var{}}
	f.Tokens = slices.DeleteFunc(source.Lex(language, text), func(t source.Token) bool { return t.Kind == source.Comment })
	for _, t := range f.Tokens {
		f.isName = append(f.isName, t.Kind == source.Word && !Among(t.Text, f.keywords))
	}
	f.matchBrackets()
	f.InType, f.Owner = make([]bool, len(f.Tokens)), make([]*Stmt, len(f.Tokens))
	f.Top = &Block{Range: Range{0, len(f.Tokens)}, Runs: !f.Typed}
	if f.Indented {
		(&indented{File: f}).fill(f.Top, -1, 0)
	} else {
		f.markTypeArguments()
		(&braced{File: f, loopMacros: f.findLoopMacros()}).fill(f.Top, f.Top.Range)
	}
	f.index(f.Top)
	f.findVars()
	f.findExprs()
	f.findTypes()
	return f
}

func (f *File) matchBrackets() {
	f.Match = make([]int, len(f.Tokens))
	var open []int
	for i := range f.Tokens {
		f.Match[i] = i
		switch {
		case f.Is(i, "( [ {"):
			open = append(open, i)
		case f.Is(i, ") ] }") && len(open) > 0:
			partner := open[len(open)-1]
			f.Match[i], f.Match[partner], open = partner, i, open[:len(open)-1]
		}
	}
}

func (f *File) index(b *Block) {
	for _, s := range b.Stmts {
		s.In, f.Stmts = b, append(f.Stmts, s)
		for i := s.From; i < s.To; i++ {
			f.Owner[i] = s
		}
		for _, body := range s.Bodies {
			body.Of = s
			f.index(body)
		}
	}
}

// At returns a token's text, or "" beyond the file.
func (f *File) At(i int) string {
	if i < 0 || i >= len(f.Tokens) {
		return ""
	}
	return f.Tokens[i].Text
}

// Is reports whether a token is one of some words, which spaces part.
func (f *File) Is(i int, words string) bool { return Among(f.At(i), words) }

// Among reports whether a word is one of some, which spaces part.
func Among(word, words string) bool {
	for each := range strings.SplitSeq(words, " ") {
		if each == word {
			return true
		}
	}
	return false
}

// IsName reports whether a token is a word, and no keyword.
func (f *File) IsName(i int) bool { return i >= 0 && i < len(f.isName) && f.isName[i] }

// Span returns the bytes of some tokens.
func (f *File) Span(r Range) source.Span {
	return source.Span{From: f.Tokens[r.From].From, To: f.Tokens[r.To-1].To}
}

// Source returns some tokens as they are written.
func (f *File) Source(r Range) string {
	if r.Empty() {
		return ""
	}
	return f.Text[f.Tokens[r.From].From:f.Tokens[r.To-1].To]
}

// Inside returns what stands between a bracket and its partner.
func (f *File) Inside(open int) Range { return Range{open + 1, max(f.Match[open], open+1)} }

// Find returns the first token of a range, outside its brackets, that is one of some words, or else its end.
func (f *File) Find(r Range, words string) int {
	for i := r.From; i < r.To; i = max(f.Match[i], i) + 1 {
		if f.Is(i, words) && !f.InType[i] {
			return i
		}
	}
	return r.To
}

// Has reports whether any token of a range is one of some words.
func (f *File) Has(r Range, words string) bool {
	for i := r.From; i < r.To; i++ {
		if f.Is(i, words) {
			return true
		}
	}
	return false
}

// Split cuts a range at a separator outside its brackets.
func (f *File) Split(r Range, separator string) (parts []Range) {
	for r.From <= r.To {
		end := f.Find(r, separator)
		parts, r.From = append(parts, Range{r.From, end}), end+1
	}
	return parts
}

// StartsLine reports whether a token is the first of its line, and that line is not continued from another.
func (f *File) StartsLine(i int) bool {
	return i == 0 || i >= len(f.Tokens) || f.At(i-1) != `\` && strings.ContainsAny(f.Text[f.Tokens[i-1].To:f.Tokens[i].From], "\r\n")
}

// Indent returns the white space that opens a token's line.
func (f *File) Indent(i int) string {
	line := f.Text[strings.LastIndexByte(f.Text[:f.Tokens[i].From], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// Enclosing returns the nearest statement around one that is of a kind, or nil.
func (s *Stmt) Enclosing(kind Kind) *Stmt {
	for s = s.In.Of; s != nil && s.Kind != kind; {
		s = s.In.Of
	}
	return s
}

// Acts reports whether a statement is one that is executed, and can be left out or replaced.
func (s *Stmt) Acts() bool {
	return s.In.Runs && (s.Kind == Simple || s.Kind == If || s.Kind == Loop || s.Kind == Compound)
}

// Header returns a statement's tokens up to its first body.
func (s *Stmt) Header() Range {
	if len(s.Bodies) == 0 {
		return s.Range
	}
	return Range{s.From, s.Bodies[0].From}
}

// Neighbour returns the statement so many places on in its block, or nil.
func (s *Stmt) Neighbour(offset int) *Stmt {
	if i := slices.Index(s.In.Stmts, s) + offset; i >= 0 && i < len(s.In.Stmts) {
		return s.In.Stmts[i]
	}
	return nil
}

// Jumps reports whether a statement is one that never goes on to the next.
func (f *File) Jumps(s *Stmt) bool {
	return s.Kind == Simple && f.Is(s.From, "break continue return goto throw raise")
}

// NameOf returns a Function's.
func (f *File) NameOf(function *Stmt) string { return f.At(function.Head.From - 2) }

// Function returns the first that the file defines with a name, or nil.
func (f *File) Function(name string) *Stmt {
	i := slices.IndexFunc(f.Stmts, func(s *Stmt) bool { return s.Kind == Function && f.NameOf(s) == name })
	if i < 0 {
		return nil
	}
	return f.Stmts[i]
}

// First returns the statement that opens a block, which must have one.
func (b *Block) First() *Stmt { return b.Stmts[0] }

// Last returns the statement that ends a block, which must have one.
func (b *Block) Last() *Stmt { return b.Stmts[len(b.Stmts)-1] }

// Contents returns a block's statements, without its braces.
func (b *Block) Contents() Range {
	if len(b.Stmts) == 0 {
		return Range{}
	}
	return Range{b.First().From, b.Last().To}
}

// AfterFirstHeader returns the offset at which code can be added to a C or C++ file: its first
// header must stay first, to be taken precompiled.
func (f *File) AfterFirstHeader() int {
	open := 0
	for _, s := range f.Top.Stmts {
		if f.At(s.From) != "#" {
			break
		}
		open += map[string]int{"if": 1, "ifdef": 1, "ifndef": 1, "endif": -1}[f.At(s.From+1)]
		if open == 0 && f.At(s.From+1) == "include" {
			return f.Span(s.Range).To
		}
	}
	return 0
}
