package newgamekit

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/newgame"
)

var kits = []Kit{{newgame.AllMove}, {newgame.BottomMoves}}

func TestEngineWithNoMistakesEqualsThePublicOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, k := range kits {
		for range 1500 {
			s := k.random(rng, judge.Recipe{Density: -1})
			e := newEngine(s, judge.On())
			for event := range s.game().Play() {
				ended, mover := e.playMove(event.Piece-1), e.placed[event.Piece-1]
				if ended != event.Ended || mover.Pos != event.To || mover.Heading != event.Heading {
					t.Fatalf("%+v, but the engine has %v, on\n%s", event, mover, s.Text())
				}
				if event.Turn > 30 {
					break
				}
			}
			if judge.Exposes(k, s) || s.mirrored(rng.IntN(8)).Answer() != s.Answer() {
				t.Fatalf("the answers differ on\n%s", s.Text())
			}
		}
	}
}

func TestCasesShowTheMistakesThatTheyAreNamedFor(t *testing.T) {
	shows := map[string]judge.Switch{
		"ends-on-1000": stopsBefore1000, "ends-on-1001": playsTurn1001,
		"blocked-turns-back": blockedTurnsBack, "blocked-on-red-reverses": blockedOnRedReverses,
	}
	for _, k := range kits {
		for _, c := range fixture.Cases(t, k.Identity().ID) {
			in, err := k.Load(scan.New(strings.NewReader(c.Input)))
			if on, ok := shows[c.Name]; err != nil || ok && !judge.Exposes(k, in, on) {
				t.Errorf("%s is not shown: %v", c.Name, err)
			}
		}
	}
}

func TestGenerateEndsOnTheTurnAsked(t *testing.T) {
	for _, k := range kits {
		for _, turn := range []int{1, 7, 250, 1001} {
			in, err := k.Generate(context.Background(), judge.Recipe{Seed: 3, Density: -1, EndsOn: turn})
			if err != nil || in.(*setup).game().Solve().Turn != turn {
				t.Errorf("turn %d: %v, %v", turn, in, err)
			}
		}
	}
}
