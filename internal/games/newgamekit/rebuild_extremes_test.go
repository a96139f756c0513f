package newgamekit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// tally is what happens in a game that ends in time. A solution that gives up after
// so many of any of these is caught only by a game that holds more.
type tally map[string]int

func tallyOf(s *board.Setup) tally {
	if !s.Legal() || s.Turns() > newgame.LastTurn {
		return nil
	}
	var moves, bounces, offBlue, blocked, covered, reds, reversals, carries, meetings, samePlaces, sameHeadings int
	var firstMeeting, lastMeeting, longestApart, tallest, lastGrowth, longestLevel, homecomings int
	var now, home [board.MaxPieces]newgame.Piece
	copy(now[:], s.Pieces)
	home = now
	placesSeen, headingsSeen := map[[board.MaxPieces]newgame.Piece]bool{placesOf(now): true}, map[[board.MaxPieces]newgame.Piece]bool{now: true}
	count := func(n *int, happens bool) {
		if happens {
			*n++
		}
	}
	for e := range s.Game().Play() {
		red := e.Moved > 0 && s.Get(e.To) == newgame.Red
		count(&moves, e.Moved > 0)
		count(&bounces, e.Bounced)
		count(&offBlue, e.Bounced && s.Contains(board.Next(e.From, board.Reversed(e.Heading))))
		count(&blocked, e.Blocked)
		count(&covered, e.Covered)
		count(&reds, red)
		count(&reversals, red && e.Moved > 1)
		count(&carries, e.Moved > 1)
		if e.Moved > 0 && len(e.Stack) > e.Moved {
			meetings, firstMeeting = meetings+1, cmp.Or(firstMeeting, e.Turn)
			longestApart, lastMeeting = max(longestApart, e.Turn-lastMeeting), e.Turn
		}
		if len(e.Stack) > tallest {
			tallest, longestLevel, lastGrowth = len(e.Stack), max(longestLevel, e.Turn-lastGrowth), e.Turn
		}
		now[e.Piece-1].Heading = e.Heading
		for _, piece := range e.Stack {
			now[piece-1].Pos = e.To
		}
		if e.Piece == len(s.Pieces) && !e.Ended {
			count(&samePlaces, placesSeen[placesOf(now)])
			count(&sameHeadings, headingsSeen[now])
			count(&homecomings, placesOf(now) == placesOf(home))
			placesSeen[placesOf(now)], headingsSeen[now] = true, true
		}
	}
	return tally{
		"moves": moves, "goes": s.Turns() * len(s.Pieces), "bounces": bounces, "bounces-off-blue": offBlue, "bounces-off-the-edge": bounces - offBlue,
		"blocked-goes": blocked, "covered-goes": covered, "moves-onto-red": reds, "reversals": reversals, "carries": carries, "meetings": meetings,
		"turns-before-a-meeting": firstMeeting, "turns-between-meetings": longestApart, "turns-at-one-height": longestLevel,
		"repeated-places": samePlaces, "repeated-places-and-headings": sameHeadings, "returns-to-the-start": homecomings,
	}
}

func placesOf(pieces [board.MaxPieces]newgame.Piece) [board.MaxPieces]newgame.Piece {
	for i := range pieces {
		pieces[i].Heading = 0
	}
	return pieces
}

// extremeGames returns, for each kind of event, a game that ends and holds as many as a search finds.
func extremeGames(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	var pool []*board.Setup
	var tallies []tally
	keep := func(s *board.Setup) { pool, tallies = append(pool, s), append(tallies, tallyOf(s)) }
	for _, in := range k.stored("long").Inputs {
		keep(in.Setup)
	}
	for i := range 200_000 {
		keep(board.RandomEnding(context.Background(), rng, board.Recipe{Variant: k.Variant, Size: board.MinSize + i%9, Pieces: board.MinPieces + i%5, Density: -1}))
	}
	edit := func(s *board.Setup) *board.Setup {
		if len(s.Pieces) < board.MaxPieces && rng.IntN(8) == 0 {
			s = s.Copy()
			s.Pieces = append(s.Pieces, newgame.Piece{Pos: s.Pos(rng.IntN(len(s.Cells))), Heading: newgame.Right + newgame.Heading(rng.IntN(4))})
			return s
		}
		if edited := s.Edited(rng, 0.6); rng.IntN(3) > 0 {
			return edited
		}
		return s.Edited(rng, 0.6).Edited(rng, 0.6)
	}
	for _, event := range slices.Sorted(maps.Keys(tallyOf(pool[len(pool)-1]))) {
		start := 0
		for i := range pool {
			if tallies[i][event] > tallies[start][event] {
				start = i
			}
		}
		best, most := game.Climb(pool[start], 40_000, edit, func(s *board.Setup) int { return tallyOf(s)[event] })
		keep(best)
		if most > 0 {
			trials = append(trials, judge.Trial{Name: fmt.Sprint("most-", event, "-", most), Input: inputOf(best)})
		}
	}
	return slices.Concat(trials, standstills(k, rng), roundTrips(k, rng))
}

// standstills returns games in which no piece moves, from the first turn on and from a later one.
func standstills(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	stillFrom := func(s *board.Setup) int {
		turn := 1
		for e := range s.Game().Play() {
			if e.Ended || e.Turn > 10 {
				return 0
			}
			if e.Turn > turn {
				return turn
			}
			if e.Moved > 0 {
				turn = e.Turn + 1
			}
		}
		return 0
	}
	for turn := 1; turn <= 3; turn++ {
		for range 300_000 {
			s := board.Random(rng, board.Recipe{Variant: k.Variant, Size: board.MinSize, Pieces: board.MinPieces, Density: 0.9})
			if stillFrom(s) == turn {
				plain := game.ShrinkWhile(inputOf(s), func(in input) bool { return stillFrom(in.Setup) == turn })
				trials = append(trials, judge.Trial{Name: fmt.Sprint("nothing-moves-from-turn-", turn), Input: plain})
				break
			}
		}
	}
	return trials
}

// roundTrips returns games with a turn in which pieces move and all come back: one that goes on to end, and one that never does.
func roundTrips(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	hasOne := func(s *board.Setup) bool {
		var now [board.MaxPieces]newgame.Piece
		copy(now[:], s.Pieces)
		before, moved := placesOf(now), false
		for e := range s.Game().Play() {
			for _, piece := range e.Stack {
				now[piece-1].Pos = e.To
			}
			moved = moved || e.Moved > 0
			switch {
			case e.Ended || e.Turn > 50:
				return false
			case e.Piece < len(s.Pieces):
			case placesOf(now) == before:
				return moved
			default:
				before, moved = placesOf(now), false
			}
		}
		return false
	}
	for _, name := range []string{"ends", "never-ends"} {
		fits := func(in input) bool { return hasOne(in.Setup) && (in.Turns() <= newgame.LastTurn) == (name == "ends") }
		for i := range 5_000_000 {
			if in := inputOf(board.Random(rng, board.Recipe{Variant: k.Variant, Size: board.MinSize, Pieces: board.MinPieces + i%2, Density: -1})); fits(in) {
				trials = append(trials, judge.Trial{Name: "all-come-back-and-it-" + name, Input: game.ShrinkWhile(in, fits)})
				break
			}
		}
	}
	return trials
}
