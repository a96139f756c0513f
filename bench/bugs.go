package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
	udiff "github.com/aymanbagabas/go-udiff"
)

// bug is a right solution with a fault put into it.
type bug struct {
	name, game, file string
	right, wrong     string
	// lines are those of the wrong text at which a learner would be glad to be pointed.
	lines []int
}

// corpus is bench/testdata/corpus: GAME/NAME.EXT is right, and GAME/NAME.bugs holds faults for it.
func corpus() (solutions []bug, err error) {
	paths, err := filepath.Glob("bench/testdata/corpus/*/*")
	for _, path := range paths {
		text, readErr := os.ReadFile(path)
		err = cmp.Or(err, readErr)
		if filepath.Ext(path) != ".bugs" {
			solutions = append(solutions, bug{game: filepath.Base(filepath.Dir(path)), file: filepath.Base(path), right: string(text)})
		}
	}
	return solutions, err
}

// written reads a solution's bugs.
func (b bug) written() (bugs []bug, err error) {
	text, err := os.ReadFile(filepath.Join("bench/testdata/corpus", b.game, strings.TrimSuffix(b.file, filepath.Ext(b.file))+".bugs"))
	for _, change := range fixture.Changes(string(text)) {
		b.wrong, err = change.Apply(b.right)
		if err != nil {
			return nil, err
		}
		b.name, b.lines = change.Name, differing(b.wrong, b.right)
		bugs = append(bugs, b)
	}
	return bugs, err
}

// differing returns the lines of a text that must change, and for a line that it lacks, the two beside the gap.
func differing(wrong, right string) (lines []int) {
	for _, e := range udiff.Lines(wrong, right) {
		first, last := source.LineOf(wrong, e.Start), source.LineOf(wrong, max(e.End-1, e.Start))
		if e.Start == e.End {
			first--
		}
		for line := first; line <= last; line++ {
			lines = append(lines, line)
		}
	}
	return lines
}

// mutants changes one token at a time, in a random order: an operator, a number by one, or a name for the
// one before it. It shares only the lexer with the search.
func (b bug) mutants(rng *rand.Rand) (mutants []bug) {
	swaps := map[string]string{
		"<": "<= > !=", "<=": "< >= ==", ">": ">= <", ">=": "> <= ==", "==": "!= <= >=", "!=": "== <", "===": "!==", "+": "-", "-": "+", "*": "+", "%": "/",
		"&&": "||", "||": "&&", "and": "or", "or": "and", "++": "--", "+=": "-=", "true": "false", "false": "true", "True": "False", "False": "True",
		"break": "continue", "continue": "break",
	}
	beforeValue, afterValue := strings.Fields("[ ( , + - = < > >= =="), strings.Fields("] ) , ; + -")
	language, _ := toolchain.LanguageOf(b.file, false) // the corpus holds no other
	tokens, lastName := source.Lex(language.Source, b.right), ""
	for i, t := range tokens[:len(tokens)-1] {
		others := strings.Fields(swaps[t.Text])
		if n, err := strconv.Atoi(t.Text); err == nil {
			others = []string{strconv.Itoa(n + 1), strconv.Itoa(max(n-1, 0))}
		} else if t.Kind == source.Word && i > 0 && slices.Contains(beforeValue, tokens[i-1].Text) && slices.Contains(afterValue, tokens[i+1].Text) && len(others) == 0 {
			others, lastName = strings.Fields(lastName), t.Text
		}
		for _, other := range others {
			line := source.LineOf(b.right, t.From)
			b.name, b.wrong, b.lines = fmt.Sprintf("line %d: %s to %s", line, t.Text, other), b.right[:t.From]+other+b.right[t.To:], []int{line}
			if other != t.Text {
				mutants = append(mutants, b)
			}
		}
	}
	rng.Shuffle(len(mutants), func(i, j int) { mutants[i], mutants[j] = mutants[j], mutants[i] })
	return mutants
}
