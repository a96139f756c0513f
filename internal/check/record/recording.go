// Package record watches the variables of a running program, through calls that it puts into a copy of the source.
package record

import (
	"strconv"
	"strings"
)

// Recording is one run, a statement at a time. Every language writes it in one form, a step to a line:
//
//	POINT <tab> VARIABLE=VALUE <tab> ...
//
// with only the variables that have changed. The line "cut" says that the run went on unrecorded.
type Recording struct {
	*Plan
	Steps []Step
	Cut   bool
}

// Plan is what the recordings of one program share.
type Plan struct {
	Points    []Point
	Variables []Variable
	Calls     []CallSite
	// Unnamed holds the lines of the functions whose names stand nowhere else. The runtime may still call one, as it does main.
	Unnamed []int
	// TrimsZeros says that an array leaves out the zeros that end it.
	TrimsZeros bool
}

// Point is a place at which a step is taken.
type Point struct {
	Line int
	Kind Kind
	// Loop and Outermost are the lines of the loops around it, within its function, and Depth is how many there are.
	Loop, Outermost, Depth int
	// Function is the line of its own, or 0.
	Function int
	// Reads says that it is there to read the input.
	Reads bool
	// Assigns holds the variables that its statement assigns, wholly or in part, and does not declare.
	Assigns []int
	// Names holds those that stand in its statement, or in the head of its test or loop. Extends holds the ones that get another entry.
	Names, Extends []int
	// Members holds the fields of those that stand there, and the indexes that are written out.
	Members []Member
	// Copies holds those whose values it gives as they are, and Computes says that it gives the result of some arithmetic.
	Copies   []int
	Computes bool
	// Picks says that it gives the larger or the smaller of some values, by a call of max or min.
	Picks bool
	// Ranks holds the variables that it sorts, or takes the best entry of.
	Ranks []int
	// Cell holds the indexes that it stores to, if all are written out as numbers.
	Cell []int
	// Governs is the last line that a test or a jump may keep the program from, and Test the line of the test around a jump.
	Governs, Test int
}

// Member is a field or a fixed index of a variable or of its entries, such as the r of sharks[i].r.
type Member struct {
	Variable int
	Name     string
}

// Guards reports whether a point is a test or a jump that may keep the program from another.
func (p Point) Guards(other Point) bool {
	return p.Kind == Decision && p.Function == other.Function && p.Line <= other.Line && other.Line <= p.Governs
}

// CallSite is where one function, or the file itself, calls another. Each is known by its line.
type CallSite struct {
	Caller, Callee int
	// Depth counts the caller's loops around it, and Outermost is the line of the outermost.
	Depth, Outermost, Line int
	// Arguments holds, by parameter, the variable that is passed as it is.
	Arguments map[int]int
}

// Kind is when a point is reached.
type Kind uint8

// The kinds of point.
const (
	Statement Kind = iota // just after one has run
	Decision              // just before a test or a jump
	Pass                  // as a pass of a loop begins
	Call                  // as a function begins
)

// Variable is one that is watched.
type Variable struct {
	Name string
	// Line declares it, and Function is the line of the function that it belongs to, or 0.
	Line, Function int
	// IsUnread says that the program only ever stores to it.
	IsUnread bool
}

// Step is one visit to a point.
type Step struct {
	Point   int
	Changes []Change
}

// Change gives a variable a new value.
type Change struct {
	Variable int
	Value    *Value
}

// PointOf returns that of a step.
func (r *Recording) PointOf(step int) Point { return r.Points[r.Steps[step].Point] }

// Read stops at the first line that is not whole, as a crash may leave one.
func Read(plan *Plan, text string) *Recording {
	r, values := &Recording{Plan: plan}, valueReader{known: map[string]*Value{}}
	for line := range strings.Lines(text) {
		line, isWhole := strings.CutSuffix(line, "\n")
		fields := strings.Split(line, "\t")
		point, err := strconv.Atoi(fields[0])
		if !isWhole || err != nil || point < 0 || point >= len(plan.Points) || len(r.Steps) == mostSteps {
			r.Cut = true
			break
		}
		step := Step{Point: point}
		for _, field := range fields[1:] {
			number, value, _ := strings.Cut(field, "=")
			if variable, err := strconv.Atoi(number); err == nil && variable >= 0 && variable < len(plan.Variables) {
				step.Changes = append(step.Changes, Change{variable, values.read(value, 0)})
			}
		}
		r.Steps = append(r.Steps, step)
	}
	return r
}
