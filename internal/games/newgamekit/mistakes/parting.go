package mistakes

import (
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/games/newgamekit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// Part plays both games a move at a time until they differ.
func Part(s *board.Setup, on []judge.Switch) *judge.Parting {
	const turnsAfter = 20
	parting := firstDifference(newEngine(s, judge.On(on...)))
	if parting == nil {
		return nil
	}
	turn := (parting.Step + len(s.Pieces) - 1) / len(s.Pieces)
	turns := turn + turnsAfter
	if turn >= newgame.LastTurn {
		turns = turn
	}
	right, wrong := scenes.Tell(s.Variant, s.Game(), s.Game().Solve(), turns), newEngine(s, judge.On(on...)).tell(turns)
	wrong.Ending = Predict(s, on).Outcome()
	if len(wrong.Steps) == turns*len(s.Pieces) && turns > turn {
		wrong.Ending = lang.Join(" ", wrong.Ending, scenes.StopsAfter(turns))
	}
	parting.Right, parting.Wrong = trace.NewTimeline(right).Scene(parting.Step), trace.NewTimeline(wrong).Scene(parting.Step)
	return parting
}

// firstDifference follows the public engine with the mistaken one.
func firstDifference(wrong *engine) *judge.Parting {
	var right state
	for i, piece := range wrong.Pieces {
		right.placed[i], right.stacks[piece.Row][piece.Col] = piece, pileOf(i)
	}
	if !wrong.looksLike(&right) {
		return &judge.Parting{Where: lang.T("The games part before the first move:", "첫 수를 두기 전부터 달라집니다:")}
	}
	last := wrong.lastTurn()
	for event := range wrong.Game().Play() {
		if event.Turn > max(newgame.LastTurn, min(last, 10_000)) {
			break
		}
		right.follow(event)
		turn, piece, rightEnds, wrongEnds := event.Turn, event.Piece, event.Ended, wrong.playMove(event.Piece-1)
		var where lang.Text
		alike := true
		switch {
		case wrong.ending != judge.Exited:
			where = lang.F("The program gets no further than turn %d, piece %d. That move should leave:",
				"프로그램이 %d턴의 %d번 말에서 더 나아가지 못합니다. 그 말이 움직인 뒤의 올바른 모습은 이렇습니다:", turn, piece)
		case !wrong.looksLike(&right):
			where, alike = lang.F("The games part on turn %d, at piece %d:", "%d턴, %d번 말에서 달라집니다:", turn, piece), false
		case rightEnds && turn > last:
			where = lang.F("All goes right until the program gives up, after turn %d. On turn %d, piece %d ends the game:",
				"%d턴까지는 모두 맞지만 프로그램이 거기서 멈춥니다. %d턴에 %d번 말이 게임을 끝냅니다:", last, turn, piece)
		case wrongEnds && turn > newgame.LastTurn:
			where = lang.F("All goes right for 1000 turns, and the answer is then -1. The program plays on, to this move of piece %d on turn %d:",
				"1000턴까지는 모두 맞고, 그때 답은 -1로 정해집니다. 그런데 프로그램은 %[2]d턴에 %[1]d번 말이 이렇게 움직일 때까지 계속합니다:", piece, turn)
		case rightEnds && wrongEnds && wrong.on[losesLastMove] && turn == newgame.LastTurn && piece == len(wrong.Pieces):
			where = lang.F("The very last move, of piece %d on turn %d, ends the game. The program gives up before it has looked:",
				"맨 마지막 수인 %[2]d턴의 %[1]d번 말에서 게임이 끝나는데, 프로그램은 이를 확인하기 전에 멈춥니다:", piece, turn)
		case rightEnds && wrongEnds:
			return nil
		case rightEnds:
			where = lang.F("The game ends on turn %d, with this move of piece %d, but the program plays on:",
				"%d턴에 %d번 말이 이렇게 움직이면 게임이 끝나는데, 프로그램은 계속 진행합니다:", turn, piece)
		case wrongEnds:
			where = lang.F("The program stops on turn %d, after this move of piece %d, but the game goes on:",
				"프로그램은 %d턴에 %d번 말이 이렇게 움직인 뒤 멈추지만, 게임은 아직 끝나지 않았습니다:", turn, piece)
		default:
			continue
		}
		return &judge.Parting{Where: where, Step: (turn-1)*len(wrong.Pieces) + piece, Alike: alike}
	}
	if wrong.on[noTurnLimit] {
		return &judge.Parting{Step: newgame.LastTurn * len(wrong.Pieces), Alike: true, Where: lang.T(
			"The game has not ended after turn 1000, so the answer is -1. The program plays on from here:",
			"1000턴이 지나도 게임이 끝나지 않았으므로 답은 -1입니다. 그런데 프로그램은 여기서 멈추지 않고 계속합니다:")}
	}
	return nil
}

// follow records a move of the public engine.
func (s *state) follow(event newgame.Event) {
	from := &s.stacks[event.From.Row][event.From.Col]
	*from, _ = from.split(from.height() - event.Moved)
	var landed pile
	for _, piece := range event.Stack {
		landed = pileOf(piece - 1).on(landed)
	}
	s.stacks[event.To.Row][event.To.Col], s.placed[event.Piece-1].Heading = landed, event.Heading
}

// looksLike compares what a picture would show.
func (e *engine) looksLike(other *state) bool {
	for i := range e.Pieces {
		if e.placed[i].Heading != other.placed[i].Heading {
			return false
		}
	}
	return e.stacks == other.stacks
}

// tell plays up to so many turns. Its sentences say what moved, since no rule explains it.
func (e *engine) tell(turns int) *trace.Trace {
	s := scenes.Opening(e.Variant, e.Game())
	s.Tokens = e.tokens()
	before := s.Tokens
	for turn, ended := 1, false; turn <= min(turns, e.lastTurn()) && !ended; turn++ {
		for i := 0; i < len(e.Pieces) && !ended; i++ {
			ended = e.playMove(i)
			if e.ending != judge.Exited {
				return s
			}
			after := e.tokens()
			step := trace.Step{Rule: "mistaken", Count: turn, Actor: i + 1}
			for j, token := range after {
				if token != before[j] {
					step.Changed = append(step.Changed, token)
				}
			}
			step.Text = lang.F("Turn %d, piece %d: it is now on %v, heading %s.", "%d턴, %d번 말: 이제 %v에서 %s을 향합니다.",
				turn, i+1, newgame.Pos(after[i].Pos), after[i].Heading.Word())
			s.Steps, before = append(s.Steps, step), after
		}
	}
	return s
}

// tokens goes by the stacks, which a mistake may have put at odds with the pieces' own places.
func (e *engine) tokens() []trace.Token {
	tokens := make([]trace.Token, len(e.Pieces))
	for i, piece := range e.placed[:len(tokens)] { // for a piece that no stack holds
		tokens[i] = trace.Token{ID: i + 1, Pos: trace.Pos(piece.Pos), Heading: trace.Heading(piece.Heading.String())}
	}
	for i := range e.Cells {
		at := e.Pos(i)
		for level, piece := range e.stack(at).all {
			tokens[piece].Pos, tokens[piece].Level = trace.Pos(at), level
		}
	}
	return tokens
}
