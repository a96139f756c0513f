package games

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

func TestAnyEditLeavesAnInputWithTheAnswerShown(t *testing.T) {
	forEach(t, func(t *testing.T, kit judge.Kit) {
		rng, tools := rand.New(rand.NewPCG(1, 1)), kit.Tools()
		input, choice, changed := kit.Examples()[0].Input, judge.Choice{Case: 1}, 0
		for range 3000 {
			tool := tools[rng.IntN(len(tools))]
			change := judge.Change{Tool: tool.ID}
			for range tool.Cells {
				change.Cells = append(change.Cells, trace.Pos{Row: rng.IntN(6), Col: rng.IntN(6)})
			}
			if rng.IntN(20) == 0 {
				change = judge.Change{Size: new(rng.IntN(8))}
			}
			sheet, err := kit.Edit(scan.New(strings.NewReader(input)), choice, change)
			if err != nil {
				continue
			}
			if input, choice.Start = cmp.Or(sheet.Input, input), sheet.Start; sheet.Input != "" {
				changed++
			}
			var solved strings.Builder
			if err := kit.Solve(scan.New(strings.NewReader(input)), &solved); err != nil || !strings.HasSuffix(" "+solved.String(), fmt.Sprintln("", sheet.Answer)) {
				t.Fatalf("%+v shows %d, and solve gives %q, %v:\n%s", change, sheet.Answer, solved.String(), err, input)
			}
			if _, err := kit.Replay(scan.New(strings.NewReader(input)), choice); (err == nil) != (len(sheet.Opening.Tokens) > 0) {
				t.Fatalf("replay from %q gives %v:\n%s", choice.Start, err, input)
			}
		}
		if changed < 300 {
			t.Errorf("only %d edits changed anything", changed)
		}
	})
}
