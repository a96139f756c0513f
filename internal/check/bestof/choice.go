package bestof

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/check/record"
)

// A try is told by what was chosen for it. That is in variables which are set as each try begins, and then stay.

// choice is one such list, or a few such numbers.
type choice []setting

// setting is such a variable.
type setting struct {
	name string
	// values holds one for each try on the first input, and setAt the step from which it has that.
	values []*record.Value
	setAt  []int
}

// choices returns the ways in which a program may have written its tries down: each list, the shortest first, and then each few numbers that are declared in a row.
func (s *search) choices() (all []choice) {
	const mostNumbers = 4
	var numbers choice
	for variable := range s.plan.Variables {
		switch set, isSetting := s.settingOf(variable); {
		case !isSetting:
		case set.values[0].Holds():
			all = append(all, choice{set})
		default:
			numbers = append(numbers, set)
		}
	}
	slices.SortStableFunc(all, func(a, b choice) int { return len(a.text(0)) - len(b.text(0)) })
	for count := mostNumbers; count > 0; count-- {
		for first := range len(numbers) - count + 1 {
			all = append(all, numbers[first:first+count])
		}
	}
	return all
}

func (s *search) settingOf(variable int) (set setting, isSetting bool) {
	if variable == s.best || variable == s.result {
		return set, false
	}
	r := s.runs[0]
	set.name = s.plan.Variables[variable].Name
	var value *record.Value
	setAt, begun := 0, 0
	for _, t := range r.tries {
		for step := begun; step <= t.step; step++ {
			if changed := changeOf(r.Steps[step], variable); changed != nil && (value == nil || changed.Text != value.Text) {
				value, setAt = changed, step
			}
		}
		isSetLate := begun > 0 && 2*setAt > begun+t.step
		if value == nil || isSetLate {
			return set, false
		}
		set.values = append(set.values, value)
		set.setAt = append(set.setAt, setAt)
		begun = t.step + 1
	}
	return set, slices.ContainsFunc(set.values, func(v *record.Value) bool { return v.Text != set.values[0].Text })
}

// clearestChoice prefers a selection to any other that tells the tries apart. It may be nil.
func (s *search) clearestChoice() choice {
	if selection := s.selection(); selection != nil {
		return selection
	}
	choices := s.choices()
	if first := slices.IndexFunc(choices, choice.tellsTriesApart); first >= 0 {
		return choices[first]
	}
	return nil
}

func (c choice) tellsTriesApart() bool {
	var texts []string
	for try := range c[0].values {
		texts = append(texts, c.text(try))
	}
	return len(setOf(texts)) == len(texts)
}

func (c choice) isAList() bool { return c[0].values[0].Holds() }

func (c choice) valuesIn(try int) (values []*record.Value) {
	for _, set := range c {
		values = append(values, set.values[try])
	}
	return values
}

// text writes what is chosen for a try as assignments.
func (c choice) text(try int) string {
	var assignments []string
	for _, set := range c {
		assignments = append(assignments, set.name+" = "+set.values[try].String())
	}
	return strings.Join(assignments, ", ")
}

// beginningOf returns the step by which a try's choice, which may be nil, has been made.
func (s *search) beginningOf(try int, c choice) (step int) {
	if try > 0 {
		step = s.runs[0].tries[try-1].step + 1
	}
	for _, set := range c {
		step = max(step, set.setAt[try])
	}
	return step
}
