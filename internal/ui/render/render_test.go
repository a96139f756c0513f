package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit"
	"example.com/gridsim/internal/games/pinballkit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

type replayable interface {
	game.Game
	game.Replayer
}

var kits = []replayable{pinballkit.Kit{}, newgamekit.Kit{}, newgamekit.Kit{Variant: newgame.BottomMoves}}

func clipOf(t *testing.T, kit replayable, input string, number int) Clip {
	t.Helper()
	played, err := kit.Replay(scan.Text(input, scan.Options{}), game.Choice{Case: number})
	if err != nil {
		t.Fatal(err)
	}
	return Clip{Line: trace.NewTimeline(played), To: len(played.Steps), Voice: trace.Voice{Lang: lang.English}, Pace: played.Pace()}
}

func example(t *testing.T, kit replayable) Clip {
	t.Helper()
	return clipOf(t, kit, fixture.Read(t, filepath.Join(fixture.Root(t), "examples", kit.Identity().ID+".txt")), 1)
}

func written(t *testing.T, write func(io.Writer, Clip) error, clip Clip) *bytes.Buffer {
	t.Helper()
	out := new(bytes.Buffer)
	if err := write(out, clip); err != nil {
		t.Fatal(err)
	}
	return out
}

// Frames hold only what changed, so a missed area would leave a ghost behind.
func TestGIFFramesAddUpToEachScene(t *testing.T) {
	for _, kit := range kits {
		clip := example(t, kit)
		clip.From, clip.To = 3, 26
		movie, err := gif.DecodeAll(written(t, GIF, clip))
		if err != nil || len(movie.Image) != 24 {
			t.Fatalf("%v: error %v", kit, err)
		}
		screen := image.NewRGBA(movie.Image[0].Rect)
		for i, frame := range movie.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			fresh := newReel(newPicture(clip, true, false))
			fresh.show(clip.Line.Scene(clip.From + i))
			for j, want := range fresh.frame.Pix {
				if got := screen.Pix[j]; max(got, want)-min(got, want) > 48 { // the palette's error
					t.Fatalf("%v: frame %d has %d for %d at byte %d", kit, i, got, want, j)
				}
			}
		}
	}
}

func TestAGIFThatWouldTakeMinutesIsRefused(t *testing.T) {
	crowded := &trace.Timeline{Trace: &trace.Trace{Tokens: make([]trace.Token, 10_000)}}
	if err := GIF(io.Discard, Clip{Line: crowded, To: 2000}); err == nil || !strings.Contains(err.Error(), "up to 100 steps") {
		t.Error(err)
	}
}

func TestTheGIFOfEveryJudgeSampleIsUnder2MB(t *testing.T) {
	for _, kit := range kits {
		samples := fixture.Samples(t, kit.Identity().ID)
		if samples == nil {
			t.Skip("GRIDSIM_SAMPLES is not set")
		}
		for _, sample := range samples {
			for number := 1; number <= strings.Count(sample.Answer, "\n"); number++ {
				size := written(t, GIF, clipOf(t, kit, sample.Input, number)).Len()
				t.Log(kit.Identity().ID, sample.Name, number, size)
				if size >= 2_000_000 {
					t.Error("too large")
				}
			}
		}
	}
}

func TestSVGIsWellFormedAndKeepsTextAsText(t *testing.T) {
	const title = `</title><script>alert("&")</script>`
	for _, kit := range kits {
		for _, still := range []bool{true, false} {
			clip := example(t, kit)
			clip.Line.Title = lang.Raw(title)
			if still {
				clip.From = clip.To
			}
			elements, text := map[string]int{}, ""
			for decoder := xml.NewDecoder(written(t, SVG, clip)); ; {
				token, err := decoder.Token()
				if errors.Is(err, io.EOF) {
					break
				} else if err != nil {
					t.Fatal(err)
				}
				switch token := token.(type) {
				case xml.StartElement:
					elements[token.Name.Local]++
				case xml.CharData:
					text += string(token)
				}
			}
			if elements["script"] > 0 || !strings.Contains(text, title) || still != (elements["animate"] == 0) {
				t.Errorf("%v, still %v: elements %v", kit, still, elements)
			}
		}
	}
}

func TestGridDrawsTheTrail(t *testing.T) {
	clip := clipOf(t, pinballkit.Kit{}, "1\n3\n0 6 3\n-1 0 0\n6 0 4\n", 1)
	got := strings.Join(Grid{}.Lines(clip.Line.Scene(4), Whole(clip.Line.Trace)), "\n")
	const want = `    1   2   3
  ┌────────────┐
1 │ ·   6───◥  │
2 │ ◎   ·   │  │
3 │6●←  S→──◢  │
  └────────────┘`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
