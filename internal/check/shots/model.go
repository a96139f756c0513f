package shots

import (
	"context"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/trace"
)

// model says how a program keeps its ball. The variables are places in the list of numbers.
type model struct {
	// begins is the point that each shot passes once, and watches one that it passes at each cell.
	begins, watches      int
	row, column, heading int
	// score is -1 if no variable is known to hold it.
	score int
	// origin is the index of the first row.
	origin   int
	headings map[int32]trace.Heading
	// advanced says that the ball has made its first move when it is first seen.
	advanced bool
}

var allHeadings = []trace.Heading{trace.Up, trace.Down, trace.Left, trace.Right}

func (m *model) place(values []int32) trace.Pos {
	return trace.Pos{Row: int(values[m.row]) + 1 - m.origin, Col: int(values[m.column]) + 1 - m.origin}
}

// sampled is how many visits to a point are enough to tell what it sees.
const sampled = 250

// eachMove visits the times that two numbers go to a neighbouring cell between visits to a point.
func eachMove(runs []*run, point, row, column int, visit func(before, after []int32, way trace.Heading)) (visits int) {
	for _, r := range runs {
		steps := r.visits[point][:min(len(r.visits[point]), sampled)]
		visits += len(steps)
		for i := 1; i < len(steps); i++ {
			before, after := r.values[steps[i-1]], r.values[steps[i]]
			move := trace.Pos{Row: int(after[row]) - int(before[row]), Col: int(after[column]) - int(before[column])}
			if move.Row*move.Row+move.Col*move.Col == 1 {
				visit(before, after, allHeadings[slices.IndexFunc(allHeadings, func(h trace.Heading) bool { return h.Offset() == move })])
			}
		}
	}
	return visits
}

// rolls reports whether two numbers mostly move a cell at a time, and every way. The counters of loops do not.
func rolls(runs []*run, point, row, column int) bool {
	ways, moves := map[trace.Heading]int{}, 0
	visits := eachMove(runs, point, row, column, func(_, _ []int32, way trace.Heading) {
		ways[way]++
		moves++
	})
	return 3*moves > visits && !slices.ContainsFunc(allHeadings, func(h trace.Heading) bool { return 16*ways[h] <= moves })
}

// headingsIn returns what the values of a number stand for, or nil if they do not tell which way the ball goes.
func headingsIn(runs []*run, m model) map[int32]trace.Heading {
	votes, all := map[int32]map[trace.Heading]int{}, 0
	eachMove(runs, m.watches, m.row, m.column, func(before, after []int32, way trace.Heading) {
		if code := before[m.heading]; code == after[m.heading] {
			if votes[code] == nil {
				votes[code] = map[trace.Heading]int{}
			}
			votes[code][way]++
			all++
		}
	})
	if len(votes) != len(allHeadings) {
		return nil
	}
	headings, agreeing, taken := map[int32]trace.Heading{}, 0, map[trace.Heading]bool{}
	for code, ways := range votes {
		way := slices.MaxFunc(allHeadings, func(a, b trace.Heading) int { return ways[a] - ways[b] })
		headings[code], taken[way] = way, true
		agreeing += ways[way]
	}
	if len(taken) != len(allHeadings) || 5*agreeing < 4*all {
		return nil
	}
	return headings
}

// balls returns each set of three numbers that behaves as a ball does at some point.
func balls(ctx context.Context, runs []*run, numbers int) (all []model) {
	for point := range runs[0].Points {
		for row := 0; row < numbers && len(runs[0].visits[point]) > 0 && ctx.Err() == nil; row++ {
			for column := range row {
				if !rolls(runs, point, row, column) {
					continue
				}
				for heading := range numbers {
					for _, m := range []model{{row: row, column: column}, {row: column, column: row}} {
						m.watches, m.heading, m.score = point, heading, -1
						m.headings = headingsIn(runs, m)
						if m.headings != nil {
							all = append(all, m)
						}
					}
				}
			}
		}
	}
	return all
}

// fit is how well a model explains the first shots of some runs.
type fit struct {
	shots, illegal, lost, unseen int
	// moves counts those that follow the rules.
	moves int
}

func (m *model) fitTo(runs []*run) (f fit) {
	const firstSteps = 4000
	for _, r := range runs {
		for _, s := range m.shotsOf(r, r.first+firstSteps) {
			if len(s.seen) == 0 {
				f.unseen++
				continue
			}
			c := m.follow(r, s)
			f.shots++
			f.moves += c.moves
			switch {
			case c.path == nil:
				f.illegal++
			case c.fault != none:
				f.lost++
			}
		}
	}
	return f
}

func (f fit) merit() int { return f.moves - f.illegal - f.lost }

// isTrusted asks for many shots that start where they may, and then go on by the rules.
func (f fit) isTrusted() bool {
	const leastShots = 12
	return f.shots >= leastShots && 2*f.illegal < f.shots && f.merit() >= f.shots/2
}

// models returns each way in which the program may keep its ball.
func models(ctx context.Context, runs []*run, numbers int) (all []model) {
	for _, m := range balls(ctx, runs, numbers) {
		for begins, point := range runs[0].Points {
			if point.Kind < record.Pass || len(runs[0].visits[begins]) == 0 || begins == m.watches {
				continue
			}
			for way := range 4 {
				m.begins, m.origin, m.advanced = begins, way%2, way >= 2
				all = append(all, m)
			}
		}
	}
	return all
}

func (f fit) isBetterThan(other fit) bool {
	return f.merit() > other.merit() || f.merit() == other.merit() && f.unseen < other.unseen
}

// learnFromPractice returns, of the models by which the practice is played with no fault, the one that explains the most, or nil.
func learnFromPractice(ctx context.Context, practice *run, runs []*run, numbers int) (best *model) {
	var f fit
	all := append([]*run{practice}, runs...)
	for _, m := range models(ctx, all[:1], numbers) {
		if plain := m.fitTo(all[:1]); ctx.Err() != nil || !plain.isTrusted() || plain.illegal+plain.lost > 0 {
			continue
		}
		if tried := m.fitTo(all); tried.isBetterThan(f) {
			best, f = new(m), tried
		}
	}
	if best != nil {
		best.findScore(all, numbers, f)
	}
	return best
}

// learn returns the model that explains the most, or nil if it cannot be trusted.
func learn(ctx context.Context, runs []*run, numbers int) (best *model) {
	var f fit
	byRow := map[int]int{}
	for _, m := range models(ctx, runs, numbers) {
		if ctx.Err() != nil {
			return nil
		}
		tried := m.fitTo(runs)
		byRow[m.row] = max(byRow[m.row], tried.merit())
		if tried.isBetterThan(f) {
			best, f = new(m), tried
		}
	}
	if best == nil || !f.isTrusted() || 10*byRow[best.column] > 9*f.merit() { // its rows might be its columns
		return nil
	}
	best.findScore(runs, numbers, f)
	return best
}

// findScore takes the number with which nearly as many moves still follow the rules.
func (m *model) findScore(runs []*run, numbers int, without fit) {
	best, most := -1, 0
	for m.score = range numbers {
		if moves := m.fitTo(runs).moves; moves > most {
			best, most = m.score, moves
		}
	}
	m.score = best
	if 10*most < 9*without.moves || !m.seesScores(runs) {
		m.score = -1
	}
}

// seesScores reports whether the score is often seen to be right, other than at 0.
func (m *model) seesScores(runs []*run) bool {
	const least = 8
	right := 0
	for _, r := range runs {
		for _, s := range m.shotsOf(r, len(r.Steps)) {
			if c := m.follow(r, s); c.followed > 0 && r.values[s.seen[c.followed-1]][m.score] > 0 {
				right++
			}
		}
	}
	return right >= least
}
