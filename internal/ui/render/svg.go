package render

import (
	"bufio"
	"io"
	"time"
)

// MaxFrames is the most steps in one animation.
const MaxFrames = 2000

// lastFrameHold is how much longer an animation rests on its last scene.
const lastFrameHold = 3 * time.Second

// SVG writes the clip as a picture: a still if it is one scene, and otherwise
// an animation that loops. A viewer that cannot animate shows the last scene.
func SVG(w io.Writer, clip Clip) error {
	p := newPicture(clip, true, false)
	film := svgFilm{p, &svgCanvas{bufio.NewWriter(w), map[rune]bool{}}}
	film.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" `+
		`width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" stroke-linecap="round" `+
		`font-family="Helvetica, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif">`+"\n<title>",
		short(p.width), short(p.height))
	film.escape(clip.Voice.Say(p.trace.Title))
	film.printf("</title>\n")
	p.backdrop(film)
	if p.trace.Trail {
		film.trail()
	}
	film.tokens()
	for scene := range clip.scenes {
		film.during(scene.Index, scene.Index, func() { p.status(film, scene) })
	}
	film.defineGlyphs()
	film.printf("</svg>\n")
	return film.out.Flush()
}

// svgFilm writes each thing once, with the scenes in which it shows, so the
// file grows with the steps and not with the steps times the board.
type svgFilm struct {
	p *picture
	*svgCanvas
}

// during paints something that shows from one scene to another, both included.
func (f svgFilm) during(from, to int, paint func()) {
	p := f.p
	from = max(from, p.From)
	switch {
	case to < from:
		return
	case from == p.From && to == p.To:
		paint()
		return
	}
	total := time.Duration(p.To-p.From+1)*p.Pace + lastFrameHold
	share := func(scene int) float64 { return float64(time.Duration(scene-p.From)*p.Pace) / float64(total) }
	const animate = `<animate attributeName="display" calcMode="discrete" repeatCount="indefinite" dur="%gs" `
	if to == p.To {
		f.printf(`<g>`+animate+`values="none;inline" keyTimes="0;%.6f"/>`, total.Seconds(), share(from))
	} else {
		f.printf(`<g display="none">`+animate+`values="none;inline;none" keyTimes="0;%.6f;%.6f"/>`,
			total.Seconds(), share(from), share(to+1))
	}
	paint()
	f.printf("</g>\n")
}

func (f svgFilm) trail() {
	p := f.p
	type version struct {
		mark     mark
		from, to int
	}
	var hits marks
	var versions []version
	current := map[int]int{} // from a mark to its latest version
	for i := 1; i <= p.To; i++ {
		f.during(i, p.To, func() { p.stroke(f, i) })
		if changed := hits.add(p, i); changed >= 0 {
			if old, ok := current[changed]; ok {
				versions[old].to = i - 1
			}
			current[changed], versions = len(versions), append(versions, version{hits.all[changed], i, p.To})
		}
	}
	for _, v := range versions {
		f.during(v.from, v.to, func() { p.mark(f, v.mark) })
	}
}

func (f svgFilm) tokens() {
	var showing []figure
	since := map[figure]int{}
	retire := func(keep map[figure]int, last int) {
		for _, old := range showing {
			if _, kept := keep[old]; !kept {
				f.during(since[old], last, func() { f.p.figure(f, old) })
			}
		}
	}
	for scene := range f.p.scenes {
		now, nowSince := figures(scene), map[figure]int{}
		for _, fig := range now {
			if from, ok := since[fig]; ok {
				nowSince[fig] = from
			} else {
				nowSince[fig] = scene.Index
			}
		}
		retire(nowSince, scene.Index-1)
		showing, since = now, nowSince
	}
	retire(nil, f.p.To)
}
