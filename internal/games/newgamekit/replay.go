package newgamekit

import (
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/scenes"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// Replay plays to the end of the game, or through the first round of its cycle.
func (k Kit) Replay(in *scan.Scanner, choice game.Choice) (*trace.Trace, error) {
	g, err := newgame.Scan(k.Variant, in, choice.Case)
	if err != nil {
		return nil, err
	}
	if choice.Start != "" {
		return nil, lang.Errorf("--start is for pinball: here the input says where every piece starts, so leave it out",
			"--start는 핀볼에서만 씁니다. 이 게임은 입력에 시작 위치가 있으니 빼 주세요")
	}
	if err := game.CheckReplaySize(g.Size()); err != nil {
		return nil, err
	}
	return scenes.Replay(k.Variant, g), nil
}
