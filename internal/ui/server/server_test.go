package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

const home = "http://127.0.0.1:5650"

func ask(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler(5650, lang.English).ServeHTTP(w, r)
	return w
}

func post(route string, r request) *http.Request {
	body, _ := json.Marshal(r)
	return httptest.NewRequest(http.MethodPost, home+"/api/"+route, strings.NewReader(string(body)))
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"127.0.0.1:5650", "", 200}, {"localhost:5650", "http://localhost:5650", 200},
		{"example.com:5650", "", 403}, {"127.0.0.1:1", "", 403}, {"localhost.example.com:5650", "", 403},
		{"127.0.0.1:5650", "http://example.com", 403}, {"127.0.0.1:5650", "null", 403}, {"127.0.0.1:5650", "http://127.0.0.1:1", 403},
	} {
		for _, r := range []*http.Request{httptest.NewRequest(http.MethodGet, home+"/", nil), post("random", request{Game: "pinball"})} {
			r.Host = c.host
			if c.origin != "" {
				r.Header.Set("Origin", c.origin)
			}
			if got := ask(r).Code; got != c.status {
				t.Errorf("%s %+v: %d", r.URL, c, got)
			}
		}
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	emptyBoard := func(size string, n int) string {
		return "1\n" + size + "\n" + strings.Repeat(strings.Repeat("0 ", n)+"\n", n)
	}
	small := emptyBoard("5", 5)
	for want, r := range map[string]*http.Request{
		"takes up to 4 MiB":      post("sheet", request{Game: "pinball", Input: strings.Repeat(" ", maxBytes)}),
		"up to N = 200":          post("sheet", request{Game: "pinball", Input: emptyBoard("201", 201)}),
		`"line":3`:               post("sheet", request{Game: "pinball", Input: "1\n1\nx\n"}),
		"up to 10000 cases":      post("sheet", request{Game: "pinball", Input: "1000000\n" + strings.Repeat("1\n0\n", 600_000)}),
		"there is no game":       post("sheet", request{Game: "chess"}),
		"there is no format":     post("replay", request{Game: "pinball", Input: small, Format: "png"}),
		"choose up to 2000":      post("replay", request{Game: "pinball", Input: small, Format: "gif", To: 99}),
		"there is no mistake":    post("lesson", request{Game: "pinball", Mistake: "x"}),
		"input of up to 2 KiB":   post("lesson", request{Game: "pinball", Mistake: "wormhole-scores", Input: emptyBoard("40", 40)}),
		"request cannot be read": httptest.NewRequest(http.MethodPost, home+"/api/sheet", strings.NewReader("{")),
		"not found":              httptest.NewRequest(http.MethodGet, home+"/go.mod", nil),
	} {
		if got := ask(r).Body.String(); !strings.Contains(got, want) {
			t.Errorf("want %q, got %.200s", want, got)
		}
	}
}

func TestEveryExampleGivesATraceThatReplayOpens(t *testing.T) {
	for _, kit := range games.Drawn {
		for _, example := range kit.(playable).Examples() {
			if strings.HasPrefix(example.Input, "5 0\n") {
				continue // it has no piece to play
			}
			if _, err := trace.Read(ask(post("replay", request{Game: kit.Identity().ID, Input: example.Input})).Body); err != nil {
				t.Error(example.Name.EN, err)
			}
		}
	}
}

func TestAnAbandonedPictureIsNotFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	kit := games.Find("newgame2").(playable)
	if _, err := replay(ctx, kit, request{Input: kit.Examples()[0].Input, Format: "gif", To: 20}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestReleasedRoutesKeepTheirFields(t *testing.T) {
	const board = "1\n2\n0 3\n0 0\n"
	for route, r := range map[string]*http.Request{
		"games":  httptest.NewRequest(http.MethodGet, home+"/api/games", nil),
		"lesson": post("lesson", request{Game: "pinball", Mistake: "wormhole-scores"}),
		"random": post("random", request{Game: "newgame2"}),
		"replay": post("replay", request{Game: "pinball", Input: board}),
		"sheet":  post("sheet", request{Game: "pinball", Input: board, Change: game.Change{Tool: "5", Cells: []trace.Pos{{Row: 2, Col: 1}}}}),
	} {
		fixture.KeepsFields(t, fixture.Read(t, filepath.Join(fixture.Root(t), "testdata", "released", "route-"+route+".json")), ask(r).Body.String())
	}
}

func TestEveryLessonShowsItsMistake(t *testing.T) {
	fixture.Need(t)
	for _, g := range listGames() {
		featured := 0
		for _, m := range g.Mistakes {
			var shown struct {
				Contrast   lang.Text
				Comparison struct {
					Where lang.Text
					Step  int
					Panes []struct{ Trace trace.Trace }
				}
			}
			if err := json.Unmarshal(ask(post("lesson", request{Game: g.ID, Mistake: m.ID})).Body.Bytes(), &shown); err != nil {
				t.Fatal(m.ID, err)
			}
			right, wrong, _ := strings.Cut(strings.TrimPrefix(shown.Contrast.EN, "The right output is "), " With this mistake, the program ")
			c := shown.Comparison
			switch {
			case wrong == "prints "+right || strings.Contains(shown.Contrast.EN, `\n`):
				t.Errorf("%s: %s", m.ID, shown.Contrast.EN)
			case c.Where.IsZero() && !strings.HasPrefix(wrong, "prints"):
				t.Errorf("%s: it %s, yet no step is to blame", m.ID, wrong)
			case c.Step == 0 && !strings.Contains(c.Where.EN, "before the first move"):
				t.Errorf("%s opens at the start", m.ID)
			case len(c.Panes) == 2 && c.Step > 0 && showSame(c.Panes[0].Trace, c.Panes[1].Trace, c.Step):
				t.Errorf("%s shows the same twice: %s", m.ID, momentOf(c.Panes[0].Trace, c.Step))
			case m.Featured && len(c.Panes) == 2 && c.Step > 0:
				featured++
			}
		}
		if featured != 1 {
			t.Errorf("%s should open on one lesson with two games that part", g.ID)
		}
	}
}

// showSame reports whether two games have one caption at a step and, where the cells tell the game, one board.
func showSame(a, b trace.Trace, step int) bool {
	sceneOf := func(t trace.Trace) trace.Scene { return trace.NewTimeline(&t).Scene(min(step, len(t.Steps))) }
	return momentOf(a, step) == momentOf(b, step) && (!a.HasCells() || sceneOf(a).LooksLike(sceneOf(b)))
}

// momentOf returns the caption of a step.
func momentOf(t trace.Trace, step int) string {
	if len(t.Steps) == 0 {
		return t.Ending.EN
	}
	if step >= len(t.Steps) {
		return t.Steps[len(t.Steps)-1].Text.EN + t.Ending.EN
	}
	return t.Steps[step-1].Text.EN
}
