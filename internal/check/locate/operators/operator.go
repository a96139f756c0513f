// Package operators lists the small changes that might mend a source file, the likeliest first.
package operators

import (
	"context"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// Operator is one kind of slip, with the edits that would mend it. testdata/examples holds some of each.
type Operator struct {
	// Name is as in the JSON output.
	Name string
	// Says names the slip for a learner, and does not give the change away.
	Says   lang.Text
	Manner Manner
	list   func(*lister)
}

// Manner tells apart the edits that a person would rather write.
type Manner uint8

// The manners.
const (
	// Tweaks changes something, and knows no reason why.
	Tweaks Manner = iota
	// Explains is for a slip with a cause that can be taught.
	Explains
	// Removes takes code away.
	Removes
)

// Proposal is an edit that may mend a file.
type Proposal struct {
	edit.Edit
	Operator *Operator
	// Cost is in bits: each one more makes it half as likely to be the fix.
	Cost float64
	// Tokens are the places to which it points a reader.
	Tokens []int
	// Enlarges is the variable that it gives more room, if it does.
	Enlarges *syntax.Var
	// Forces, if set, is what the edit does blindly. If that mends a failure, a guard may do it where it is right.
	Forces *Force
}

// Force is a statement that is skipped, or an if whose outcome is fixed.
type Force struct {
	Stmt    *syntax.Stmt
	Outcome Outcome
}

// Outcome is what a Force makes of its statement.
type Outcome uint8

// The outcomes.
const (
	Skipped Outcome = iota
	NeverTaken
	AlwaysTaken
)

// OnlyProbes reports whether it is tried for what it tells, and is never offered as a fix.
func (p *Proposal) OnlyProbes() bool { return p.Operator == forcedBranch }

// IsGuard reports whether it comes from Guards.
func (p *Proposal) IsGuard() bool { return p.Operator == missingGuard || p.Operator == missingOperand }

// MendsABound reports whether it sets right a test of an index. That is better kept than taken out, even where a wall makes it needless.
func (p *Proposal) MendsABound() bool { return p.Operator == wrongSide }

// GivesRoom reports whether it lets an array or the stack hold more.
func (p *Proposal) GivesRoom() bool { return p.Enlarges != nil || p.Operator == recursionLimit }

// Evidence is what is known of a failure.
type Evidence struct {
	// Want and Got are the two outputs.
	Want, Got string
	// Overflows says that a number may have outgrown its type, and TooDeep that the stack was full.
	Overflows, TooDeep bool
}

// List returns the edits of a file, cheapest first. It stops short when ctx ends.
func List(ctx context.Context, f *syntax.File, evidence Evidence) []*Proposal {
	l := newLister(ctx, f, evidence)
	for _, row := range ranks() {
		l.run(row.operator, row.operator.list)
	}
	return l.sorted()
}

// DeeperRecursion returns the edits that List adds, to make room, once the stack is known to have been full.
func DeeperRecursion(ctx context.Context, f *syntax.File) []*Proposal {
	l := newLister(ctx, f, Evidence{TooDeep: true})
	l.run(recursionLimit, recursionLimit.list)
	return l.sorted()
}
