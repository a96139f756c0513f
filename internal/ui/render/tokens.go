package render

import (
	"strconv"

	"example.com/gridsim/internal/trace"
)

// spot returns where a token on a trail touches.
func (p *picture) spot(token trace.Token) point {
	if token.Rebound {
		return p.centre(token.Pos).plus(direction(token.Heading).times(p.cell / 2))
	}
	return p.centre(token.Pos)
}

// stroke paints the i-th step of the trail. It keeps off the labels of the start and of rings.
func (p *picture) stroke(c canvas, i int) {
	s := p.trace.Stroke(i)
	clearance := func(at trace.Pos) float64 {
		switch {
		case at == p.trace.Tokens[0].Pos:
			return 0.25
		case at.Within(p.trace.Size()) && p.trace.TileAt(at).Shape == trace.Ring:
			return 0.4
		default:
			return 0
		}
	}
	along := direction(s.From.Heading).times(p.cell)
	c.line(p.spot(s.From).plus(along.times(clearance(s.From.Pos))), p.spot(s.To).minus(along.times(clearance(s.To.Pos))),
		max(p.cell*0.06, 1.5), trailInk)
}

// mark is the numbers of the hits made at one spot.
type mark struct {
	at   point
	text string
}

// marks gathers a trail's numbers by spot, since a ball that turns back hits the same faces again.
type marks struct {
	all    []mark
	bySpot map[point]int
}

// add takes in the i-th step, and returns the index of the mark that changed, or -1.
func (m *marks) add(p *picture, i int) int {
	s := p.trace.Stroke(i)
	if s.Mark == 0 {
		return -1
	}
	behindFace := direction(s.From.Heading).minus(direction(s.To.Heading)).unit()
	at, text := p.spot(s.To).plus(behindFace.times(min(p.cell*0.3, 24))), strconv.Itoa(s.Mark)
	if s.To.Rebound {
		at = p.spot(s.To).plus(behindFace.times(p.markSize() * 0.6))
	}
	if index, ok := m.bySpot[at]; ok {
		if len(m.all[index].text) < 40 { // a game hits a face twice at most; a forged trace need not
			m.all[index].text += "," + text
		}
		return index
	}
	if m.bySpot == nil {
		m.bySpot = map[point]int{}
	}
	m.bySpot[at], m.all = len(m.all), append(m.all, mark{at, text})
	return len(m.all) - 1
}

func (p *picture) markSize() float64 { return min(p.cell*0.22, 14) }

func (p *picture) mark(c canvas, m mark) {
	size := p.markSize()
	pill := point{max(textWidth(m.text, size)+size*0.6, size*1.4), size * 1.4}
	c.box(m.at.minus(pill.times(0.5)), pill, size*0.7, actorInk)
	centred(c, m.at, size, textInk, m.text)
}

// figure is all that decides how one token, or the track of its last move, looks.
type figure struct {
	token  trace.Token
	height int // of its stack
	acting bool
	// cameFrom makes the figure the track that leads to the token.
	cameFrom trace.Pos
	// cell, if set, makes it a cell's face, which the step may have changed.
	cell    trace.Cell
	changed bool
}

// figures lists what moves in a scene, from the back to the front.
func figures(scene trace.Scene) []figure {
	if scene.HasCells() {
		return cellFigures(scene)
	}
	var all []figure
	stacks, actor := scene.Stacks(), scene.Step().Actor
	if actor > 0 && !scene.Trail && scene.From != scene.Focus() {
		all = append(all, figure{token: scene.Placed[actor-1], cameFrom: scene.From})
	}
	for _, token := range scene.Placed {
		all = append(all, figure{token: token, height: len(stacks[token.Pos]), acting: token.ID == actor})
	}
	return all
}

func (p *picture) figure(c canvas, f figure) {
	centre, heading := p.centre(f.token.Pos), direction(f.token.Heading)
	switch {
	case p.trace.HasCells():
		p.face(c, f)
	case f.cameFrom != trace.Pos{}:
		from := p.centre(f.cameFrom)
		way := centre.minus(from).unit()
		arrow(c, from.plus(way.times(p.cell*0.5)), way, p.cell*0.14, trailInk)
	case p.trace.Trail:
		radius := max(p.cell*0.2, 4)
		centre = p.spot(f.token)
		if f.token.Rebound {
			centre = centre.plus(heading.times(radius))
		}
		disc(c, centre, radius*1.14, textInk)
		disc(c, centre, radius, trailInk)
		arrow(c, centre, heading, radius*0.62, paperInk)
	default:
		p.piece(c, f)
	}
}

// piece paints a bar with a number and an arrow. Bars lie on each other as the pieces do.
func (p *picture) piece(c canvas, f figure) {
	pitch := p.cell * min(0.36, 0.92/float64(f.height))
	centre := p.centre(f.token.Pos).shift(0, (float64(f.height-1)/2-float64(f.token.Level))*pitch)
	size, fill, ink := point{p.cell * 0.72, pitch * 0.9}, textInk, paperInk
	if f.acting {
		fill, ink = actorInk, textInk
	}
	corner, rim := centre.minus(size.times(0.5)), max(p.cell*0.015, 0.5)
	c.box(corner.shift(-rim, -rim), size.shift(2*rim, 2*rim), size.y*0.3, ink)
	c.box(corner, size, size.y*0.26, fill)
	number := strconv.Itoa(f.token.ID)
	centred(c, centre.shift(-size.x*0.2, 0), min(size.y*0.82, size.x*0.5/textWidth(number, 1)), ink, number)
	arrow(c, centre.shift(size.x*0.24, 0), direction(f.token.Heading), size.y*0.36, ink)
}
