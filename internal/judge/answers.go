package judge

import (
	"slices"
	"strings"
)

// HaveSameAnswer reports whether two inputs, which may be of two problems, have the same answer but for its blanks.
func HaveSameAnswer(a, b Input) bool {
	return slices.Equal(strings.Fields(a.Answer()), strings.Fields(b.Answer()))
}
