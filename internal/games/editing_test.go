package games

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

func TestAnyEditLeavesAnInputWithTheAnswerShown(t *testing.T) {
	forEachOf(t, Drawn, func(t *testing.T, kit whole) {
		rng, tools := rand.New(rand.NewPCG(1, 1)), kit.Tools()
		input, choice, changed := kit.Examples()[0].Input, game.Choice{Case: 1}, 0
		for range 3000 {
			tool := tools[rng.IntN(len(tools))]
			change := game.Change{Tool: tool.ID}
			for range tool.Cells {
				change.Cells = append(change.Cells, trace.Pos{Row: rng.IntN(6), Col: rng.IntN(6)})
			}
			if rng.IntN(20) == 0 {
				change = game.Change{Size: new(rng.IntN(8))}
			}
			sheet, err := kit.Edit(scan.Text(input, scan.Options{}), choice, change)
			if err != nil {
				continue
			}
			input, choice.Start = cmp.Or(sheet.Input, input), sheet.Start
			if sheet.Input != "" {
				changed++
			}
			if first, _, _ := strings.Cut(input, "\n"); strings.HasSuffix(first, " 0") && len(sheet.Opening.Tokens) == 0 {
				continue // only the editor takes a game with no pieces
			}
			if solved, err := solve(kit, input); err != nil || !strings.HasSuffix(" "+solved, fmt.Sprintln("", sheet.Answer)) {
				t.Fatalf("%+v shows %d, and solve gives %q, %v:\n%s", change, sheet.Answer, solved, err, input)
			}
			if _, err := kit.Replay(scan.Text(input, scan.Options{}), choice); (err == nil) != (len(sheet.Opening.Tokens) > 0) {
				t.Fatalf("replay from %q gives %v:\n%s", choice.Start, err, input)
			}
		}
		if changed < 300 {
			t.Errorf("only %d edits changed anything", changed)
		}
	})
}
