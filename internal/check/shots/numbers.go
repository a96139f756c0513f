package shots

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

const unset = math.MinInt32

// number is a plain variable, or a field of one.
type number struct {
	variable int
	field    string
	// next, if set, is the variable that holds the other half of a heading such as (dr, dc). The two count as one number.
	next int
}

// stepBase joins two steps, each from -1 to 1.
const stepBase = 3

func isStep(value int32) bool { return value >= -1 && value <= 1 }

// show writes a value as the program has it.
func (n number) show(value int32) string {
	if n.next == 0 {
		return strconv.Itoa(int(value))
	}
	return fmt.Sprintf("(%d, %d)", value/stepBase-1, value%stepBase-1)
}

// run is the last case of a recording, with the numbers that the program holds after each step.
type run struct {
	*record.Recording
	board judge.Shooting
	// first is the step that follows the reading of that case.
	first  int
	values [][]int32
	// visits holds the steps from then on, by point.
	visits [][]int
	paths  map[start][]judge.Stop
}

type start struct {
	trace.Pos
	heading trace.Heading
}

func (r *run) path(s start) []judge.Stop {
	path, known := r.paths[s]
	if !known {
		path = r.board.Shot(s.Pos, s.heading)
		r.paths[s] = path
	}
	return path
}

// eachNumber visits those that a change gives a value.
func eachNumber(c record.Change, visit func(number, int32)) {
	try := func(field string, v *record.Value) {
		if v == nil {
			return
		}
		if n, err := strconv.ParseInt(v.Text, 10, 32); err == nil {
			visit(number{variable: c.Variable, field: field}, int32(n))
		}
	}
	if !c.Value.Holds() {
		try("", c.Value)
		return
	}
	for i, key := range c.Value.Keys {
		if key != nil && key.Text[0] >= 'A' && !key.Holds() {
			try("."+key.Text, c.Value.Items[i])
		}
	}
}

func numbersOf(recordings ...*record.Recording) (all []number) {
	const most = 64
	isWide, goesBack := map[number]bool{}, map[number]bool{}
	note := func(n number, value int32) {
		if len(all) < most && !slices.Contains(all, n) {
			all = append(all, n)
		}
		isWide[n] = isWide[n] || !isStep(value)
		goesBack[n] = goesBack[n] || value == -1
	}
	for _, r := range recordings {
		for _, step := range r.Steps {
			for _, c := range step.Changes {
				eachNumber(c, note)
			}
		}
	}
	isHalf := func(n number) bool { return n.field == "" && goesBack[n] && !isWide[n] }
	for _, n := range slices.Clone(all) {
		if isHalf(n) && isHalf(number{variable: n.variable + 1}) {
			all = append(all, number{variable: n.variable, next: n.variable + 1})
		}
	}
	return all
}

func (n number) name(plan *record.Plan) string {
	if n.next > 0 {
		return lang.Harmless("(" + plan.Variables[n.variable].Name + ", " + plan.Variables[n.next].Name + ")")
	}
	return lang.Harmless(plan.Variables[n.variable].Name + n.field)
}

// joinSteps works out the headings that are kept as two numbers.
func joinSteps(numbers []number, values []int32) {
	for i, n := range numbers {
		if n.next == 0 {
			continue
		}
		first, second := slices.Index(numbers, number{variable: n.variable}), slices.Index(numbers, number{variable: n.next})
		if min(first, second) >= 0 && isStep(values[first]) && isStep(values[second]) {
			values[i] = (values[first]+1)*stepBase + values[second] + 1
		}
	}
}

func newRun(w Watched, numbers []number) *run {
	r := &run{Recording: w.Recording, board: w.Board, visits: make([][]int, len(w.Recording.Points)), paths: map[start][]judge.Stop{}}
	values := slices.Repeat([]int32{unset}, len(numbers))
	for i, step := range r.Steps {
		if len(step.Changes) > 0 {
			values = slices.Clone(values)
		}
		for _, c := range step.Changes {
			eachNumber(c, func(n number, value int32) {
				if at := slices.Index(numbers, n); at >= 0 {
					values[at] = value
				}
			})
		}
		joinSteps(numbers, values)
		r.values = append(r.values, values)
		if r.PointOf(i).Reads {
			r.first = i + 1
		}
	}
	for i := r.first; i < len(r.Steps); i++ {
		r.visits[r.Steps[i].Point] = append(r.visits[r.Steps[i].Point], i)
	}
	return r
}

// lastWrite returns the last step after one, and up to another, that changed a number, or -1.
func (r *run) lastWrite(number, after, upTo int) int {
	for step := upTo; step > max(after, 0); step-- {
		if r.values[step][number] != r.values[step-1][number] {
			return step
		}
	}
	return -1
}
