package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A slip in a table of directions shows at whichever line uses it. It can be seen in the table itself: one of the ways is missing.

// offset is an entry of such a table: a change of the row, and one of the column.
type offset [2]content

// brokenTable tells of one that lacks just one direction, and is used while a difference arises.
// It is not made the difference's line, since a recording does not show which of its entries were used.
func (c *comparison) brokenTable(d *difference) (none lang.Text) {
	for variable, v := range c.own.Variables {
		if !c.own.isNamedBetween(variable, d.since, d.step) {
			continue
		}
		offsets, name := c.own.offsetsIn(variable)
		if lacking, isBroken := onlyLacking(offsets); isBroken {
			return lang.F("Also, the table of directions at line %d (%s) lacks (%s, %s).", "또, %d번째 줄의 방향 배열(%s)에 (%s, %s) 방향이 빠져 있습니다.",
				v.Line, lang.Harmless(name), lacking[0].String(), lacking[1].String())
		}
	}
	return none
}

func (s *side) isNamedBetween(variable, after, upTo int) bool {
	return s.lastStepWhere(after, upTo, func(p record.Point) bool { return slices.Contains(p.Names, variable) }) > 0
}

// offsetsIn reads a constant list of pairs, or a list of numbers with the one that is declared next. It returns nil for any other variable.
func (s *side) offsetsIn(variable int) (offsets []offset, name string) {
	entries, name := itemsOf(s.constantOf(variable)), s.Variables[variable].Name
	if slices.ContainsFunc(entries, isList) {
		return s.offsetsOfPairs(entries), name
	}
	next := variable + 1
	if len(entries) == 0 || next == len(s.Variables) || !s.areUsedInStep(variable, next) {
		return nil, ""
	}
	others := itemsOf(s.constantOf(next))
	for i := range max(len(entries), len(others)) {
		offsets = append(offsets, offset{s.numberAt(entries, i), s.numberAt(others, i)})
	}
	return offsets, name + ", " + s.Variables[next].Name
}

func (s *side) offsetsOfPairs(entries []*record.Value) (offsets []offset) {
	for _, entry := range entries {
		pair := itemsOf(entry)
		if len(pair) > len(offset{}) {
			return nil
		}
		offsets = append(offsets, offset{s.numberAt(pair, 0), s.numberAt(pair, 1)})
	}
	return offsets
}

// numberAt puts back a zero that the recording has left out.
func (s *side) numberAt(items []*record.Value, i int) content {
	switch {
	case i < len(items):
		return contentOf(items[i])
	case s.TrimsZeros:
		return 0
	default:
		return absent
	}
}

// areUsedInStep reports whether two variables stand on the same line or on neighbouring ones, wherever either does.
func (s *side) areUsedInStep(variable, other int) bool {
	isAlwaysBeside := func(one, partner int) bool {
		return !slices.ContainsFunc(s.Points, func(p record.Point) bool {
			return slices.Contains(p.Names, one) && !slices.ContainsFunc(s.Points, func(q record.Point) bool {
				return max(p.Line-q.Line, q.Line-p.Line) <= 1 && slices.Contains(q.Names, partner)
			})
		})
	}
	return isAlwaysBeside(variable, other) && isAlwaysBeside(other, variable)
}

// constantOf returns the only value that a variable has on the first input, or nil. One that is read is no constant.
func (s *side) constantOf(variable int) (value *record.Value) {
	for _, step := range s.runs[0].Steps {
		for _, change := range step.Changes {
			if change.Variable != variable || change.Value == nil {
				continue
			}
			if s.Points[step.Point].Reads || value != nil && change.Value.Text != value.Text {
				return nil
			}
			value = change.Value
		}
	}
	return value
}

// onlyLacking returns the one direction that a table of four or eight does not have. An unused first entry may come before those.
func onlyLacking(offsets []offset) (lacking offset, isBroken bool) {
	straight := []offset{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	diagonal := []offset{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}
	if len(offsets) == len(straight) && slices.Contains(offsets, offset{}) { // three ways and an unused entry may be meant
		return lacking, false
	}
	for _, all := range [][]offset{straight, diagonal, slices.Concat(straight, diagonal)} {
		isPadded := len(offsets) == len(all)+1 && offsets[0] == offset{}
		if len(offsets) != len(all) && !isPadded {
			continue
		}
		missing := slices.DeleteFunc(slices.Clone(all), func(way offset) bool { return slices.Contains(offsets, way) })
		if len(missing) == 1 && !slices.ContainsFunc(offsets, func(o offset) bool { return slices.Contains(o[:], absent) }) {
			return missing[0], true
		}
	}
	return lacking, false
}
