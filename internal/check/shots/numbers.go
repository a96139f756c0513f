package shots

import (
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
			visit(number{c.Variable, field}, int32(n))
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
	note := func(n number, _ int32) {
		if len(all) < most && !slices.Contains(all, n) {
			all = append(all, n)
		}
	}
	for _, r := range recordings {
		for _, step := range r.Steps {
			for _, c := range step.Changes {
				eachNumber(c, note)
			}
		}
	}
	return all
}

func (n number) name(plan *record.Plan) string {
	return lang.Harmless(plan.Variables[n.variable].Name + n.field)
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
