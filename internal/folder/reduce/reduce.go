// Package reduce shrinks an input without knowing its format. It guesses which numbers
// count what, and leaves it to a validator to refuse the wrong guesses.
package reduce

import (
	"context"
	"crypto/sha256"
	"iter"
	"slices"
	"strings"
)

// batch does not follow the cores, so that every machine tries the same texts.
const batch = 24

// Text offers ever lighter texts, some at a time, until none fails or ctx ends.
// firstFailing returns the index of the first that is legal and fails, or -1.
func Text(ctx context.Context, text string, firstFailing func([]string) int) string {
	r := &reducer{text: text, weight: weigh(text), tried: map[[sha256.Size]byte]bool{}, firstFailing: firstFailing}
	for before := ""; before != r.text && ctx.Err() == nil; {
		before = r.text
		for _, moves := range []func(table) iter.Seq[table]{table.oneCase, table.counted, table.lowered, table.uncounted} {
			r.exhaust(ctx, moves)
		}
		if before == r.text { // it costs the most, and gains the least
			r.exhaust(ctx, table.plainer)
		}
	}
	return r.text
}

type reducer struct {
	text         string
	weight       weight
	tried        map[[sha256.Size]byte]bool
	firstFailing func([]string) int
}

// exhaust goes on, after a success, from a little before the same place, since the moves before that have just failed.
func (r *reducer) exhaust(ctx context.Context, moves func(table) iter.Seq[table]) {
	for from := 0; from >= 0 && ctx.Err() == nil; {
		from = r.step(ctx, moves(parse(r.text)), from/2)
	}
}

// step takes the first failing move from a place on, and returns its place, or -1.
func (r *reducer) step(ctx context.Context, moves iter.Seq[table], from int) int {
	var texts []string
	var places []int
	try := func() int {
		failing := r.firstFailing(texts)
		for i, text := range texts {
			if i == failing {
				r.text, r.weight = text, weigh(text)
				return places[i]
			}
			r.tried[sha256.Sum256([]byte(text))] = true
		}
		texts, places = nil, nil
		return -1
	}
	place, held := -1, 0
	for moved := range moves {
		place++
		if ctx.Err() != nil {
			return -1
		} else if place < from {
			continue
		}
		text := moved.String()
		if w := weigh(text); slices.Compare(w[:], r.weight[:]) >= 0 || r.tried[sha256.Sum256([]byte(text))] || slices.Contains(texts, text) {
			continue
		}
		texts, places, held = append(texts, text), append(places, place), held+len(text)
		if len(texts) == batch || held > 256<<10 {
			if at := try(); at >= 0 {
				return at
			}
			held = 0
		}
	}
	if len(texts) == 0 {
		return -1
	}
	return try()
}

// weight is a text's length, then the sum of its digits, then how often its letters change.
type weight [3]int

func weigh(text string) weight {
	w := weight{len(text)}
	for i := range len(text) {
		if c := text[i]; c >= '0' && c <= '9' {
			w[1] += int(c - '0')
		} else if i > 0 && c != text[i-1] {
			w[2]++
		}
	}
	return w
}

// Tidy takes away blank lines, and all blanks but single spaces between words.
func Tidy(text string) string {
	var tidy strings.Builder
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			tidy.WriteString(strings.Join(words, " ") + "\n")
		}
	}
	return tidy.String()
}
