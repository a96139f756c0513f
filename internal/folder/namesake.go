package folder

import (
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
)

// A built-in game has inputs for the misreadings of its rules, which a folder's generators may never make.

// borrowedInputs takes those of the game that has the folder's name or number, if the validator allows them and the references answer as it does.
// The name may be a coincidence, so there are none if the two mostly disagree.
func (p *Problem) borrowedInputs(ctx context.Context, seed uint64) []attempt {
	game := games.Find(p.Name)
	if game == nil || !p.guarded() {
		return nil
	}
	suite, err := game.Suite(ctx, seed)
	if err != nil {
		return nil
	}
	small, _ := judge.SplitBySize(suite.Trials)
	attempts, allowed := make([]attempt, len(small)), p.allow(generating)
	inParallel(ctx, len(small), func(i int) {
		if !allowed.isSpent() {
			attempts[i] = p.borrow(ctx, small[i])
		}
	})
	agreed, disputed := sift(attempts)
	if len(disputed) > len(agreed) {
		return nil
	}
	return slices.DeleteFunc(attempts, func(a attempt) bool { return a.fault != nil }) // a fault on such an input is not the folder's
}

// borrow has neither an input nor a fault if the validator refuses the trial.
func (p *Problem) borrow(ctx context.Context, trial judge.Trial) attempt {
	text := trial.Input.Text()
	if p.validate(ctx, text) != nil {
		return attempt{}
	}
	in, err := p.solve(ctx, text, time.Second, true)
	if err == nil {
		err = p.agree(ctx, in, trial.Input.Answer(), p.References[0], p.Name)
	}
	return attempt{name: "built-in-" + trial.Name, in: in, fault: err}
}
