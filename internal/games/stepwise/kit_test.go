package stepwise

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// sweep is the least of games: a broom clears one row, from the left, and the output is what it has swept.
type sweep struct{ floor Board }

func sweepKit() *Kit {
	return New(Problem{
		ID: "sweep", Title: lang.T("Sweep", "청소"), Round: lang.T("Cell %d", "%d번째 칸"),
		Tiles:       []trace.Tile{{Shape: trace.Blank, Color: "#ffffff", Code: "."}},
		Misreadings: []Misreading{{ID: "leaves-the-last"}, {ID: "never-stops"}},
		Read: func(f *choice.Form) State {
			f.Line("N")
			return &sweep{ReadBoard(f, "dust", 1, f.Size(1, 30), func(Pos) int { return f.Value(0, 9) })}
		},
	})
}

func (s *sweep) Play(g *Game) string {
	swept := 0
	for at := range s.floor.Cells() {
		g.NextRound()
		if at.Col < s.floor.Cols()-1 || !g.AsIf("leaves-the-last") {
			swept += s.floor.At(at)
			s.floor.Set(at, 0)
		}
		g.Step("sweep", at, "%d is swept.", "%d만큼 쓸었습니다.", swept)
	}
	for g.AsIf("never-stops") {
		g.Step("wait", Nowhere, "it waits.", "기다립니다.")
	}
	g.Ensure(swept > 0, lang.T("some dust", "먼지가 있는 입력"))
	return Output(swept)
}

func (s *sweep) Show(c *Canvas) { c.Numbers(s.floor) }
func (s *sweep) Facts() []any   { return []any{s.floor} }

func load(t *testing.T, text string) *input {
	t.Helper()
	in, err := sweepKit().Load(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return in.(*input)
}

func TestPredictionsFollowFromTheDepartures(t *testing.T) {
	in := load(t, "3\n1 2 4\n")
	if in.Answer() != "7\n" || in.Predict(0).Output != "3\n" || in.Predict(1).Ending != judge.OutOfTime {
		t.Errorf("got %q, %v and %v", in.Answer(), in.Predict(0), in.Predict(1))
	}
	if parting := in.Part(0); parting.Step != 3 || parting.Alike {
		t.Errorf("the games part at step %d", parting.Step)
	}
}

func TestAPromiseThatOnlyPlayingChecksIsKept(t *testing.T) {
	kit := sweepKit()
	if _, err := kit.Load(t.Context(), "2\n0 0\n"); err == nil || !strings.Contains(err.Error(), "some dust") {
		t.Errorf("got %v", err)
	}
	for _, in := range kit.Fresh(t.Context(), 1, 200) {
		if in.Answer() == "0\n" {
			t.Fatalf("it made %q", in.Text())
		}
	}
}

func TestALessonIsASmallestInputThatShowsItsMistake(t *testing.T) {
	if got := sweepKit().Lesson(0).Text(); got != "1\n1\n" {
		t.Errorf("got %q", got)
	}
}

func TestTheReplayIsSavedAndOpensWithItsCells(t *testing.T) {
	var saved strings.Builder
	if err := load(t, "3\n1 2 4\n").Replay().Write(&saved); err != nil {
		t.Fatal(err)
	}
	opened, err := trace.Read(strings.NewReader(saved.String()))
	if err != nil {
		t.Fatal(err)
	}
	second := opened.Steps[1]
	if opened.Version != 2 || !slices.Equal(opened.Labels[0], []string{"1", "2", "4"}) || second.Text.EN != "Cell 2: 3 is swept." {
		t.Errorf("got %s", saved.String())
	}
	if want := []trace.Cell{{Pos: trace.Pos{Row: 1, Col: 2}}}; !slices.Equal(second.Cells, want) {
		t.Errorf("step 2 changes %v", second.Cells)
	}
}

func TestFactsAreTheStateAfterEachStep(t *testing.T) {
	moments, isCut := load(t, "2\n1 2\n").Facts()
	var got []string
	for _, moment := range moments {
		got = append(got, moment.Values...)
	}
	if isCut || !slices.Equal(got, []string{"[[1,2]]", "[[0,2]]", "[[0,0]]"}) {
		t.Errorf("got %v", got)
	}
}

func TestRegionsAreJoinedBySides(t *testing.T) {
	b := Board{{1, 1, 0}, {0, 0, 1}}
	var sizes []int
	for _, region := range b.Regions(func(p, q Pos) bool { return b.At(p) == b.At(q) }) {
		sizes = append(sizes, len(region))
	}
	if !slices.Equal(sizes, []int{2, 1, 2, 1}) {
		t.Errorf("got %v", sizes)
	}
}
