package newgamekit

import (
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/games/newgamekit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// traitTurns is how far a game is watched. One that lasts longer has mostly begun to repeat.
const traitTurns = 120

// Traits describes the input, and what happens when it is played by the rules.
func (in input) Traits() judge.Traits {
	s, traits := in.Setup, judge.Traits{}
	g := s.Game()
	answer := g.Answer()
	traits.Add(answer < 0, "the answer -1", "답이 -1인 게임")
	traits.Add(answer == 1, "an end on turn 1", "1턴에 끝나는 게임")
	if answer > 1 {
		traits.Measure(answer, lang.T("an end on turn {n} or later", "{n}턴 이상 걸려 끝나는 게임"))
	}
	traits.Add(answer < 0 && endsLate(g), "four pieces that meet only after turn 1000", "1000턴이 지나서야 쌓이는 말 4개")
	traits.Measure(s.Size, lang.T("N of {n} or more", "{n} 이상인 N"))
	traits.Measure(len(s.Pieces), lang.T("{n} or more pieces", "{n}개 이상의 말"))
	for _, piece := range s.Pieces {
		traits.Add(true, "a piece that starts on %s", "%s 칸에서 시작하는 말", scenes.ColorWord(g.At(piece.Pos)))
		traits.Add(piece.Row == s.Size || piece.Col == s.Size, "a piece that starts in the last row or column", "마지막 행이나 열에서 시작하는 말")
	}
	seen := map[moveKind]bool{}
	for e := range g.Play() {
		if e.Turn > traitTurns && answer < 0 {
			break
		}
		if kind := kindOf(s, e); !seen[kind] {
			seen[kind] = true
			kind.addTo(traits)
		}
	}
	return traits
}

// moveKind is all that the rules can tell one move from another by.
type moveKind struct {
	heading                          newgame.Heading // before any bounce
	covered, bounced, blocked, ended bool
	edgeAhead, edgeBehind            bool
	to                               newgame.Color
	moved, resting                   int
	lastPiece                        bool
}

func kindOf(s *board.Setup, e newgame.Event) moveKind {
	kind := moveKind{
		heading: e.Heading, covered: e.Covered, bounced: e.Bounced, blocked: e.Blocked, ended: e.Ended,
		to:    s.Get(e.To),
		moved: e.Moved, resting: len(e.Stack) - e.Moved, lastPiece: e.Piece == len(s.Pieces),
	}
	if e.Bounced {
		kind.heading = board.Reversed(e.Heading)
		kind.edgeAhead, kind.edgeBehind = !s.Contains(board.Next(e.From, kind.heading)), !s.Contains(board.Next(e.From, e.Heading))
	}
	return kind
}

func (k moveKind) addTo(t judge.Traits) {
	heading, color := trace.Heading(k.heading.String()).Word(), scenes.ColorWord(k.to)
	t.Add(k.covered, "a piece whose time comes while it is not at the bottom", "맨 아래가 아닌 채로 차례가 온 말")
	t.Add(k.edgeAhead, "a bounce off the %s edge", "%s 끝에서 되돌아가는 말", game.Side(trace.Heading(k.heading.String())))
	t.Add(k.edgeAhead, "a bounce off an edge", "체스판 끝에서 되돌아가는 말")
	t.Add(k.bounced && !k.edgeAhead, "a bounce off blue", "파란 칸 앞에서 되돌아가는 말")
	t.Add(k.bounced && !k.edgeAhead, "a bounce off blue while heading %s", "%s으로 가다 파란 칸 앞에서 되돌아가는 말", heading)
	t.Add(k.blocked, "a piece that is blocked on both sides", "양쪽이 모두 막힌 말")
	t.Add(k.blocked && k.resting > 1, "a stack that is blocked on both sides", "양쪽이 모두 막힌 말 더미")
	t.Add(k.blocked && k.edgeBehind, "a piece with blue ahead and the edge behind", "앞은 파란 칸, 뒤는 체스판 밖인 말")
	t.Add(k.blocked && k.edgeAhead, "a piece with the edge ahead and blue behind", "앞은 체스판 밖, 뒤는 파란 칸인 말")
	if k.moved == 0 {
		return
	}
	t.Add(true, "a move onto %s", "%s 칸으로의 이동", color)
	t.Add(k.bounced, "a bounce onto %s", "되돌아서 %s 칸으로 가는 이동", color)
	t.Add(k.resting > 0, "a landing on other pieces on %s", "%s 칸의 다른 말 위에 올라가는 이동", color)
	t.Add(k.moved > 1, "a piece that carries another", "다른 말을 업고 가는 이동")
	t.Add(k.moved > 1, "a stack that moves onto %s", "말 더미가 %s 칸으로 가는 이동", color)
	t.Add(k.moved > 1 && !k.bounced, "a stack that moves %s onto %s", "말 더미가 %s의 %s 칸으로 가는 이동", heading, color)
	t.Add(k.moved > 1 && k.bounced, "a stack that bounces onto %s", "말 더미가 되돌아서 %s 칸으로 가는 이동", color)
	t.Add(k.moved > 2, "three pieces that move onto %s together", "말 3개가 함께 %s 칸으로 가는 이동", color)
	t.Add(k.ended, "an end on %s", "%s 칸에서 끝나는 게임", color)
	t.Add(k.ended && k.bounced, "an end just after a bounce", "되돌아간 직후에 끝나는 게임")
	t.Add(k.ended && k.lastPiece, "an end by the last piece's move", "마지막 말이 끝내는 게임")
	t.Add(k.ended && k.moved+k.resting > 4, "an end with five or six pieces on a cell", "말이 5개 이상 쌓이며 끝나는 게임")
}

func endsLate(g *newgame.Game) bool {
	result := g.Solve()
	return result.Outcome == newgame.Stacked && result.Turn <= 10*newgame.LastTurn
}
