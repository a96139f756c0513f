package pinball

import "encoding/binary"

// This file is the fast engine. It applies to every board.
//
// A ball's motion is reversible, so the board falls apart into undirected
// tracks. Slanted faces and wormholes carry a track on; a flat face, the wall
// or a black hole ends it; a track with no end is a loop. Each empty cell is
// passed twice, once across and once down, by one track or by two.
//
//	wall ╶─a─────╮        This track makes 4 slanted hits.
//	       ╭─────b─╮      From a, heading right, a ball makes all 4, hits the
//	       │     ╰─╯      flat face and comes back: 2·4 + 1 = 9.
//	       ╵              From b, heading down, it meets b again after 3.
//	     block
//
// So a start scores the hits up to its cell's other passage, if that lies ahead
// on its own track. Otherwise, with s hits to the end, it scores 2s+1 at a flat
// face, s at a black hole, and the whole count on a loop. One walk along a track
// scores all its starts, and all tracks together pass each cell twice: O(N²).
//
// No start on a track of S hits scores more than 2S+1, so most tracks need no
// walk at all. chains.go finds S without one.

// solver holds the memory that one board after another can reuse.
type solver struct {
	board *Board
	steps [4]int // the change of index for each heading
	best  Result

	// seen holds the clock's time when a walk last passed each cell. The clock
	// counts hits and never goes back, so walks need not clean up after themselves.
	seen  []int32
	clock int32

	chains chains
}

// rider is a ball, placed by index.
type rider struct {
	at      int
	heading Heading
}

// ending is how a track stops.
type ending uint8

const (
	flatFace ending = iota
	blackHole
	loop
)

func (s *solver) solve(b *Board) Result {
	s.board, s.best, s.clock = b, Result{}, 0
	s.steps = [4]int{Up: -b.width(), Down: b.width(), Left: -1, Right: 1}
	if !s.scoreStraightTracks() {
		return Result{}
	}
	s.seen = resized(s.seen, len(b.cells))
	clear(s.seen)

	// The longest chain goes first, because it most often rules out all the others.
	links, longest := s.chains.find(b)
	if len(links) > 0 {
		s.scoreThroughBlock(int(longest.to))
	}
	s.scoreWormholeTracks()
	if s.couldWin(int(longest.hits)) {
		for _, link := range links {
			if s.couldWin(int(link.hits)) {
				s.scoreThroughBlock(int(link.to))
			}
		}
	}
	for at := 0; at < len(b.cells) && s.couldWin(1); at++ { // blocks that are linked to none
		if cell := b.cell(at); cell > Empty && cell < Square {
			s.scoreThroughBlock(at)
		}
	}
	return s.best
}

func (s *solver) couldWin(hits int) bool { return 2*hits+1 > s.best.Score }

// scoreStraightTracks finds a start that faces a flat face, for 1, or else any
// start at all. It reports whether there is one.
func (s *solver) scoreStraightTracks() bool {
	b := s.board
	for at := range b.cells {
		if b.cell(at) != Empty {
			continue
		}
		for h := Up; h <= Right; h++ {
			if cell := b.cell(at + s.steps[h]); cell > Empty && cell <= Square && turns[cell][h] == h.reversed() {
				s.record(1, rider{at, h})
				return true
			}
		}
		if s.best.Start == (Ball{}) {
			s.record(0, rider{at, Up})
		}
	}
	return s.best.Start != Ball{}
}

// scoreWormholeTracks covers what chains do not: a pair carries up to four tracks.
func (s *solver) scoreWormholeTracks() {
	for _, pair := range s.board.mouths[FirstWormhole:] {
		for h := Up; h <= Right && pair[0] != 0; h++ {
			s.scoreTrack(rider{pair[0], h}, rider{pair[1], h.reversed()}, 0)
		}
	}
}

// openSides are the two headings on which a ball leaves each slanted face.
var openSides = [...][2]Heading{
	BottomLeft: {Up, Right}, TopLeft: {Down, Right}, TopRight: {Down, Left}, BottomRight: {Up, Left},
}

func (s *solver) scoreThroughBlock(at int) {
	if s.seen[at] == 0 {
		sides := openSides[s.board.cells[at]]
		s.scoreTrack(rider{at, sides[0]}, rider{at, sides[1]}, 1)
	}
}

// scoreTrack scores the track that two riders leave in opposite directions,
// with the given number of hits between them.
func (s *solver) scoreTrack(one, other rider, between int) {
	oneEnd, oneEnding, oneHits := s.ride(one)
	if oneEnding == loop {
		s.walk(one, loop)
		return
	}
	otherEnd, otherEnding, otherHits := s.ride(other)
	hits := oneHits + between + otherHits
	if s.couldWin(hits) {
		s.walk(oneEnd, oneEnding)
	}
	if s.couldWin(hits) {
		s.walk(otherEnd, otherEnding)
	}
}

// ride follows a track to its end, marking its blocks as seen, and returns a
// rider that leaves that end.
func (s *solver) ride(from rider) (back rider, end ending, hits int) {
	cells, at, heading := s.board.cells, from.at, from.heading
	for {
		at = nextThing(cells, at, s.steps[heading])
		switch cell := Cell(cells[at]); {
		case cell == BlackHole:
			return rider{at, heading.reversed()}, blackHole, hits
		case cell >= FirstWormhole:
			at = s.board.twinIndex(at)
		case turns[cell][heading] == heading.reversed():
			return rider{at, heading.reversed()}, flatFace, hits
		default:
			heading, hits, s.seen[at] = turns[cell][heading], hits+1, 1
		}
		if (rider{at, heading}) == from {
			return from, loop, hits
		}
	}
}

// nextThing returns the first cell after at that is not empty. Along a row it
// looks at eight cells at a time.
func nextThing(cells []byte, at, step int) int {
	switch step {
	case 1:
		for at+9 <= len(cells) && binary.LittleEndian.Uint64(cells[at+1:]) == 0 {
			at += 8
		}
	case -1:
		for at >= 8 && binary.LittleEndian.Uint64(cells[at-8:]) == 0 {
			at -= 8
		}
	}
	for at += step; cells[at] == byte(Empty); {
		at += step
	}
	return at
}

// walk goes along a track from one end, or twice round a loop. At each empty
// cell it scores the start that heads back the way that the walk came.
func (s *solver) walk(from rider, end ending) {
	s.clock++
	cells, seen, began, at, heading := s.board.cells, s.seen, s.clock, from.at, from.heading
	for laps := 0; laps < 2; {
		step, now, toEnd := s.steps[heading], s.clock, end.score(int(s.clock-began))
		for at += step; cells[at] == byte(Empty); {
			score := toEnd
			if seen[at] >= began {
				score = int(now - seen[at])
			}
			if score > s.best.Score {
				s.record(score, rider{at, heading.reversed()})
			}
			seen[at] = now
			at += step
			if toEnd <= s.best.Score { // only a crossing can do better on this stretch
				at = markUntilCrossing(cells, seen, at, step, began, now)
			}
		}
		switch cell := Cell(cells[at]); {
		case cell >= FirstWormhole:
			at = s.board.twinIndex(at)
		case cell == BlackHole, turns[cell][heading] == heading.reversed():
			return
		default:
			heading = turns[cell][heading]
			s.clock++
		}
		if (rider{at, heading}) == from {
			laps++
		}
	}
}

// markUntilCrossing is a function of its own so that its loop stays in registers.
//
//go:noinline
func markUntilCrossing(cells []byte, seen []int32, at, step int, began, now int32) int {
	for seen = seen[:len(cells)]; cells[at] == byte(Empty) && seen[at] < began; at += step {
		seen[at] = now
	}
	return at
}

// score is what a ball earns that makes so many hits on its way to this end.
func (e ending) score(hits int) int {
	switch e {
	case flatFace:
		return 2*hits + 1
	case blackHole:
		return hits
	default:
		return 0 // the first lap of a loop only marks its cells
	}
}

func (s *solver) record(score int, start rider) {
	s.best = Result{score, Ball{s.board.pos(start.at), start.heading}}
}

// resized returns a slice of length n with any contents, in old's memory if that will do.
func resized[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	return old[:n]
}
