// Package unset makes a C or C++ program stop where it reads a local variable that has no value,
// which GCC's sanitizers cannot. Each such variable is filled with a pattern, and each read looks for that.
package unset

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Header goes before the program. Only a number of four bytes or more is telling, and a bool is left to UBSan.
const Header = `#pragma once
#ifdef __cplusplus
extern "C"
#endif
int dprintf(int, const char *, ...);
static const unsigned char gridsim_pattern[4] = {0x7e, 0x5a, 0xc3, 0xa5};
static inline void gridsim_fill(void *bytes, __SIZE_TYPE__ size) {
	for (__SIZE_TYPE__ i = 0; i < size; i++) ((unsigned char *)bytes)[i] = gridsim_pattern[i % 4];
}
static inline void gridsim_check(const void *bytes, __SIZE_TYPE__ size, const char *name, const char *file, int line) {
	if (size < 4) return;
	for (__SIZE_TYPE__ i = 0; i < size; i++) if (((const unsigned char *)bytes)[i] != gridsim_pattern[i % 4]) return;
	dprintf(2, "%s:%d: runtime error: reads the unset variable %s\n", file, line, name);
	__builtin__exit(1);
}
#define GRIDSIM_READ(name, ...) (*({ __typeof__(&(__VA_ARGS__)) gridsim_at = &(__VA_ARGS__); gridsim_check(gridsim_at, sizeof *gridsim_at, #name, __FILE__, __LINE__); gridsim_at; }))
`

// HeaderName is the name under which the program includes Header.
const HeaderName = "gridsim_unset.h"

// plainWords spell the types whose every byte is part of a number.
const plainWords = "int long short unsigned signed double float bool _Bool size_t ll int64_t"

type insertion struct {
	offset int
	text   string
}

// Watch returns the text with its checks, every line on its own number, and whether it needs any.
func Watch(language source.Language, text string) (string, bool) {
	f := syntax.Parse(language, text)
	var insertions []insertion
	for _, v := range f.Vars {
		if !beginsUnset(f, v) {
			continue
		}
		reads := readsOf(f, v)
		if len(reads) > 0 {
			insertions = append(insertions, insertion{f.Span(f.Owner[v.At].Range).To, fmt.Sprintf(" gridsim_fill(&%s, sizeof %[1]s);", v.Name)})
		}
		for _, read := range reads {
			insertions = append(insertions, insertion{f.Span(read).From, " GRIDSIM_READ(" + v.Name + ", "}, insertion{f.Span(read).To, ")"})
		}
	}
	if len(insertions) == 0 {
		return text, false
	}
	insertions = append(insertions, includeAt(f))
	slices.SortStableFunc(insertions, func(a, b insertion) int { return a.offset - b.offset })
	var watched strings.Builder
	copied := 0
	for _, in := range insertions {
		watched.WriteString(text[copied:in.offset] + in.text)
		copied = in.offset
	}
	return watched.String() + text[copied:], true
}

// includeAt puts the header after the file's own first, which must stay first to be taken precompiled.
func includeAt(f *syntax.File) insertion {
	offset, line := 0, 1
	if f.At(0)+f.At(1) == "#include" {
		offset = f.Span(f.Top.Stmts[0].Range).To
		line = source.LineOf(f.Text, offset)
	}
	return insertion{offset, fmt.Sprintf("\n#include %q\n#line %d\n", HeaderName, line)}
}

func beginsUnset(f *syntax.File, v *syntax.Var) bool {
	home := f.Owner[v.At]
	if home == nil || home.Kind != syntax.Declaration || !home.In.Runs || home.In.Bare || !v.Init.Empty() || f.Is(v.At-1, "* &") {
		return false
	}
	for i := v.Spelled.From; i < v.Spelled.To; i++ {
		if !f.Is(i, plainWords) {
			return false
		}
	}
	return true
}

// readsOf returns the places that take a variable's value, up to a statement of its own block that gives it one.
func readsOf(f *syntax.File, v *syntax.Var) (reads []syntax.Range) {
	home := f.Owner[v.At]
	for i := home.To; i < v.Scope.To; i++ {
		if f.At(i) != v.Name || f.VarAt(i) != v || f.Owner[i].Kind == syntax.Directive {
			continue
		}
		term := f.Term(i)
		switch {
		case v.Dims != indexesOf(f, term):
		case isRead(f, term):
			reads = append(reads, term)
		case v.Dims == 0 && len(reads) == 0 && alwaysRuns(f, i, home.In) && !f.Has(syntax.Range{From: i + 1, To: ownEnd(f, i)}, v.Name):
			return nil
		}
	}
	return reads
}

// ownEnd returns where the statement, or the first part of the loop's header, that holds a token ends.
func ownEnd(f *syntax.File, i int) int {
	if s := f.Owner[i]; s.Init.Holds(i) {
		return s.Init.To
	}
	return f.Owner[i].To
}

func alwaysRuns(f *syntax.File, i int, in *syntax.Block) bool {
	s := f.Owner[i]
	return s.In == in && (s.Kind == syntax.Simple || s.Init.Holds(i))
}

func indexesOf(f *syntax.File, term syntax.Range) (indexes int) {
	for i := term.From + 1; i < term.To; i = f.Match[i] + 1 {
		if f.At(i) != "[" {
			return -1
		}
		indexes++
	}
	return indexes
}

// isRead is false wherever a variable may be given a value: by name, by address, by reference or by a macro.
func isRead(f *syntax.File, term syntax.Range) bool {
	before, after := term.From-1, term.To
	takesAddress := f.At(before) == "&" && !(f.IsName(before-1) || f.At(before-1) == "]")
	if f.At(after) == "=" || takesAddress || f.Is(before, ">> sizeof") || f.At(before)+f.At(after) == "[]" && !f.EndsValue(before-1) {
		return false
	}
	if f.At(before) == "=" && f.At(before-2) == "&" { // a reference to it
		return false
	}
	open := openBracket(f, term.From)
	callee := open - 1
	switch {
	case f.At(callee) == "sizeof" || f.IsMacro(f.At(callee)):
		return false
	case !f.Is(before, "( , ? : [") || !f.Is(after, ") , : ]") || f.Language == source.C:
		return true
	case f.At(open) == "[":
		return f.EndsValue(callee) // else it is a lambda's capture
	default:
		return f.Is(callee, "if while switch return printf min max abs push push_back") || takesOnlyValues(f, f.At(callee))
	}
}

// openBracket returns the one around a token, or -1.
func openBracket(f *syntax.File, token int) int {
	for i := token - 1; i >= f.Owner[token].From; i = min(f.Match[i], i) - 1 {
		if f.Match[i] > token {
			return i
		}
	}
	return -1
}

func takesOnlyValues(f *syntax.File, name string) bool {
	found := false
	for _, s := range f.Stmts {
		if s.Kind == syntax.Function && f.NameOf(s) == name {
			found = true
			if f.Has(s.Head, "& &&") {
				return false
			}
		}
	}
	return found
}
