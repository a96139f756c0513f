package render

import (
	"image"
	"image/draw"
	"io"
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// maxCaptioned is the most frames that carry their sentence. Redrawing a
// sentence costs more bytes than the rest of a frame.
const maxCaptioned = 250

// mostFigures bounds the pieces of all the frames together, each of which is drawn anew.
const mostFigures = 1_000_000

// GIF writes the clip as an animation that loops, or as a still if it is one scene.
func GIF(w io.Writer, clip Clip) error {
	if most := mostFigures / max(len(clip.Line.Tokens), len(clip.Line.Labels)*clip.Line.Cols()); clip.To-clip.From > most {
		return lang.Errorf("a GIF of so many pieces or cells holds up to %d steps: choose some with --from and --to",
			"말이나 칸이 이만큼 많은 GIF에는 %d단계까지 담을 수 있습니다. --from과 --to로 범위를 골라 주세요", most)
	}
	wordless := clip.Voice.Lang != lang.English // the built-in font has no Hangul
	p := newPicture(clip, !wordless && clip.To-clip.From <= maxCaptioned, wordless)
	first, last := newReel(p), newReel(p)
	first.show(clip.Line.Scene(clip.From))
	last.show(clip.Line.Scene(clip.To))
	out := newGIFWriter(w, first.frame.Rect, newPalette(first.frame.RGBA, last.frame.RGBA))

	changed := []image.Rectangle{first.frame.Rect}
	for scene := range clip.scenes {
		changed = append(changed, first.show(scene)...)
		delay := clip.Pace
		if scene.Index == clip.To {
			delay += lastFrameHold
		}
		if err := out.add(first.frame.RGBA, changed, delay); err != nil {
			return err
		}
		changed = changed[:0]
		if clip.Progress != nil {
			clip.Progress(scene.Index-clip.From+1, clip.To-clip.From+1)
		}
	}
	return out.close()
}

// reel paints one scene after another, touching only what changes.
type reel struct {
	p *picture
	// lasting holds the backdrop and the trail, and frame all the rest on top.
	lasting, frame *bitmap
	strokes        int
	marks          marks
}

func newReel(p *picture) *reel {
	bounds := image.Rect(0, 0, int(p.width), int(p.height))
	r := &reel{p: p, lasting: &bitmap{RGBA: image.NewRGBA(bounds)}, frame: &bitmap{RGBA: image.NewRGBA(bounds)}}
	p.backdrop(r.lasting)
	r.lasting.touched = []image.Rectangle{bounds}
	return r
}

// show paints a scene no earlier than the last, and returns the areas that may have changed.
func (r *reel) show(scene trace.Scene) []image.Rectangle {
	for ; scene.Trail && r.strokes < scene.Index; r.strokes++ {
		r.p.stroke(r.lasting, r.strokes+1)
		r.marks.add(r.p, r.strokes+1)
	}
	stale := slices.Concat(r.lasting.touched, r.frame.touched)
	for _, area := range stale {
		draw.Draw(r.frame.RGBA, area, r.lasting.RGBA, area.Min, draw.Src)
	}
	r.lasting.touched, r.frame.touched = nil, nil
	if r.p.markSize() >= smallestLabel {
		for _, m := range r.marks.all {
			r.p.mark(r.frame, m)
		}
	}
	for _, f := range figures(scene) {
		r.p.figure(r.frame, f)
	}
	r.p.status(r.frame, scene)
	return append(stale, r.frame.touched...)
}
