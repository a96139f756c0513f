package folder

import (
	"context"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
)

// IsSound runs the reference under the sanitizer. On an input from the validator's bounds, any fault
// leaves no answer to go by. On the folder's own, where harmless ones are common, only an overflow
// does, and not one that even the smallest input causes.
func (in *input) IsSound(ctx context.Context) bool {
	p := in.problem
	switch {
	case in.isStated:
		return true
	case in.isMade:
		_, stopped := p.faultOfReference(ctx, in.text)
		return !stopped
	case !p.referenceOverflows(ctx, in.text):
		return true
	}
	smallest := p.smallest.Load()
	return smallest == nil || p.referenceOverflows(ctx, smallest.text)
}

func (p *Problem) referenceOverflows(ctx context.Context, text string) bool {
	complaint, _ := p.faultOfReference(ctx, text)
	return strings.Contains(complaint, "signed integer overflow")
}

// faultOfReference returns the sanitizer's words, if it stops the reference.
func (p *Problem) faultOfReference(ctx context.Context, text string) (complaint string, stopped bool) {
	sanitized := p.sanitizedReference()
	if sanitized == nil {
		return "", false
	}
	result, err := sanitized.RunCold(ctx, text, toolTime)
	if err != nil || result.Ending != judge.Crashed {
		return "", false
	}
	return result.Stderr, true
}

func (p *Problem) sanitizeReference() *solution.Program {
	return p.BuiltReferences()[0].Sanitized(p.lifetime)
}
