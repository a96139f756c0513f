package toolchain

import (
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
)

// Warnings lists what must change before the file is submitted, by line.
//
// A redirect may sit behind #ifdef LOCAL or a test of its own, which no pattern
// can see through. So the program is run with different inputs on standard input
// and in its file, and its answer tells which one it read.
func (p *Program) Warnings(ctx context.Context, one, other string, limit time.Duration) ([]judge.Remark, error) {
	warnings := slices.Clone(p.warnings)
	if len(p.redirects) > 0 {
		var outputs [3]string
		var wroteFile bool
		for i, inputs := range [][2]string{{one, one}, {other, other}, {one, other}} {
			result, wrote, err := p.run(ctx, inputs[0], inputs[1], p.within(limit))
			if err != nil {
				return nil, err
			}
			outputs[i], wroteFile = string(result.Stdout), wroteFile || wrote
			if result.Ending == process.OutOfTime {
				break
			}
		}
		readsStdin := outputs[0] != outputs[1] && outputs[2] == outputs[0] && outputs[0] != ""
		for _, redirect := range p.redirects {
			if redirect.ID == inputRedirect && !readsStdin || redirect.ID == outputRedirect && wroteFile {
				warnings = append(warnings, redirect)
			}
		}
	}
	slices.SortStableFunc(warnings, func(a, b judge.Remark) int { return a.Line - b.Line })
	return warnings, nil
}
