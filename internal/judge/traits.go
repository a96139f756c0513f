package judge

import (
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Traits is what happens in an input, each to follow "the input has", with its amount or else 1.
type Traits map[lang.Text]int

// Add records a trait if it holds. The rest is as for lang.F.
func (t Traits) Add(holds bool, en, ko string, args ...any) {
	if holds {
		t[lang.F(en, ko, args...)] = 1
	}
}

// Measure records an amount, of a trait whose words hold {n} for a lower bound on it.
func (t Traits) Measure(amount int, trait lang.Text) {
	if amount > 0 {
		t[trait] = max(t[trait], amount)
	}
}

// WithAmount puts a bound into a trait's words.
func WithAmount(trait lang.Text, least int) lang.Text {
	fill := strings.NewReplacer("{n}", strconv.Itoa(least)).Replace
	return lang.Text{EN: fill(trait.EN), KO: fill(trait.KO)}
}
