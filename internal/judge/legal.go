package judge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// AllBreaches lists the bad values that a Lenient scanner met and the broken
// limits together, in the order of the file.
func AllBreaches(in *scan.Scanner, limits []*scan.Error) []*scan.Error {
	all := slices.Concat(limits, in.Faults())
	slices.SortStableFunc(all, func(a, b *scan.Error) int { return cmp.Compare(a.Line, b.Line) })
	return all
}

// Refusal returns why no solution can be held to an input, or nil if it has no breaches.
func Refusal(in *scan.Scanner, limits []*scan.Error) error {
	all := AllBreaches(in, limits)
	if len(all) == 0 {
		return nil
	}
	return lang.Errorf("%s\nThe statement does not allow this input, so no solution can be held to it.",
		"%s\n문제의 조건을 벗어난 입력이라 풀이를 채점하는 데 쓸 수 없습니다.", all[0].Message())
}
