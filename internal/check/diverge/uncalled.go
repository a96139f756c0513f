package diverge

import (
	"slices"

	"example.com/gridsim/internal/lang"
)

// uncalledWriter tells of a function that assigns the wrong variable, if nothing calls it. It may be a rule that was written and then left out.
// It may as well be an old version of one, so it is not made the difference's line.
func (c *comparison) uncalledWriter(d *difference) (none lang.Text) {
	for _, p := range c.own.Points {
		if p.Function > 0 && slices.Contains(p.Assigns, d.own.variable) && c.own.isNeverCalled(p.Function) {
			return lang.F("Also, the function at line %d would change %s, and is never called.", "또, %d번째 줄의 함수는 %s 값을 바꾸지만 어디에서도 호출되지 않습니다.",
				p.Function, d.own.owner(c.own.Plan))
		}
	}
	return none
}

// isNeverCalled asks the runs too, since main and an overriding method have no call in the source.
func (s *side) isNeverCalled(function int) bool {
	if !slices.Contains(s.Unnamed, function) {
		return false
	}
	for point, p := range s.Points {
		if p.Function == function && slices.ContainsFunc(s.visits[point], func(steps []int) bool { return len(steps) > 0 }) {
			return false
		}
	}
	return true
}
