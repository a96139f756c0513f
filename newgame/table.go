package newgame

// table is a game in play. Cells are indexes into the bordered board, and
// pieces count from 0.
type table struct {
	*Game
	steps  [Down + 1]int32 // the change of index for each heading
	pieces []placed
	stacks []stack
}

// placed is all that there is to know about a piece, so two tables with equal
// pieces are in the same state.
type placed struct {
	at      int32
	level   uint16 // how many pieces lie under it
	heading Heading
}

// stack has room for the most that can meet: three pieces landing on three.
type stack struct {
	height uint16
	pieces [2 * (fullStack - 1)]uint16
}

// moveResult is what a move did.
type moveResult struct {
	covered, bounced, blocked, ended bool
	moved                            uint8
}

func (g *Game) setUp() *table {
	width := int32(g.width())
	t := &table{
		Game:   g,
		steps:  [...]int32{Right: 1, Left: -1, Up: -width, Down: width},
		pieces: make([]placed, len(g.start)),
		stacks: make([]stack, len(g.colors)),
	}
	for i, piece := range g.start {
		t.pieces[i].heading = piece.Heading
		t.drop(uint16(i), int32(g.index(piece.Pos)))
	}
	return t
}

func (t *table) ahead(p *placed) int32 { return p.at + t.steps[p.heading] }

// lift takes a piece and all above it off their cell.
func (t *table) lift(p *placed) []uint16 {
	s := &t.stacks[p.at]
	lifted := s.pieces[p.level:s.height]
	s.height = p.level
	return lifted
}

// drop puts a piece on top of a cell.
func (t *table) drop(piece uint16, at int32) {
	s, p := &t.stacks[at], &t.pieces[piece]
	p.at, p.level = at, s.height
	s.pieces[s.height] = piece
	s.height++
}

func (t *table) describe(turn, piece int, from int32, done moveResult) Event {
	mover := t.pieces[piece]
	s := &t.stacks[mover.at]
	numbers := make([]int, s.height)
	for i := range numbers {
		numbers[i] = int(s.pieces[i]) + 1
	}
	return Event{
		Turn: turn, Piece: piece + 1, From: t.pos(int(from)), To: t.pos(int(mover.at)), Heading: mover.heading,
		Covered: done.covered, Bounced: done.bounced, Blocked: done.blocked,
		Stack: numbers, Moved: int(done.moved), Ended: done.ended,
	}
}
