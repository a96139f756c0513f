package server

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/page"
	"example.com/gridsim/internal/ui/render"
)

func scanner(text string) *scan.Scanner { return scan.Text(text, scan.Options{}) }

// sheet reads an input as the command line does, and makes one change to it. No text is an empty board.
func sheet(_ context.Context, kit playable, r request) (any, error) {
	if strings.TrimSpace(r.Input) == "" {
		r.Input = kit.Examples()[1].Input
	}
	in := scanner(r.Input)
	edited, readErr := kit.Edit(in, game.Choice{Case: r.Case, Start: r.Start}, r.Change)
	notes, err := games.Review(kit, in, readErr)
	if fault, ok := errors.AsType[*scan.Error](readErr); ok {
		return nil, faultOfInput(err, fault.Line)
	} else if err != nil {
		return nil, err
	}
	if edited.Input != "" { // the notes were about a text that is now replaced
		r.Input, notes = edited.Input, nil
	}
	return struct {
		*game.Sheet
		Notes []lang.Text `json:"notes,omitempty"`
	}{edited, append(notes, beyondTheStatement(kit, r.Input)...)}, nil
}

func beyondTheStatement(kit playable, input string) []lang.Text {
	in := scan.Text(input, scan.Options{Lenient: true})
	err := kit.Validate(in)
	if breaches, _ := in.Faults(); err == nil && len(breaches) > 0 {
		return []lang.Text{lang.F("the judge would not give this input (%s)", "문제의 조건을 벗어난 입력입니다(%s)", breaches[0].Message())}
	}
	return nil
}

func random(_ context.Context, kit playable, r request) (any, error) {
	return map[string]string{"input": kit.Random(r.Seed, r.Size).Text()}, nil
}

// replay gives the trace that the replay command writes, or a picture or page of it.
func replay(ctx context.Context, kit playable, r request) (any, error) {
	choice := game.Choice{Case: r.Case, Start: r.Start}
	t, err := kit.Replay(scanner(r.Input), choice)
	if err != nil {
		return nil, err
	}
	if len(t.Steps) > maxSteps {
		return nil, lang.Errorf("this game has %d steps, and the playground plays up to %d; gridsim replay takes it",
			"이 게임은 %d단계인데 여기서는 %d단계까지만 보여 줍니다. gridsim replay로는 볼 수 있습니다", len(t.Steps), maxSteps)
	}
	if r.From < 0 || r.From > r.To || r.To > len(t.Steps) || r.To-r.From > render.MaxFrames {
		return nil, lang.Errorf("choose up to %d steps, from 0 to %d", "0단계부터 %[2]d단계 사이에서 %[1]d단계까지 고를 수 있습니다", render.MaxFrames, len(t.Steps))
	}
	voice, out := trace.Voice{Lang: lang.English}, &draft{ctx: ctx}
	if r.Lang == lang.Korean {
		voice.Lang = lang.Korean
	}
	clip, kind := render.Clip{Line: trace.NewTimeline(t), From: r.From, To: r.To, Voice: voice, Pace: t.Pace()}, ""
	switch r.Format {
	case "", "json":
		kind, err = "application/json", t.Write(out)
	case "svg":
		kind, err = "image/svg+xml", render.SVG(out, clip)
	case "gif":
		kind, err = "image/gif", render.GIF(out, clip)
	case "html":
		kind, err = "text/html; charset=utf-8", page.WriteReplay(out, clip)
	default:
		err = lang.Errorf("there is no format %s", "%s 형식은 없습니다", lang.Quote(r.Format))
	}
	return file{kind, out.buffer.Bytes()}, err
}

// lesson shows a mistake on the request's input, or on the smallest input that shows it.
func lesson(ctx context.Context, kit playable, r request) (any, error) {
	catalogue := kit.Catalogue()
	i := slices.IndexFunc(catalogue, func(m judge.Mistake) bool { return m.ID == r.Mistake })
	if i < 0 {
		return nil, lang.Errorf("there is no mistake %s", "%s 실수는 목록에 없습니다", lang.Quote(r.Mistake))
	}
	in, on, err := showing(ctx, kit, catalogue[i], r.Input)
	if err != nil {
		return nil, err
	}
	parting := in.Part(on)
	comparison := page.Compare(in, parting)
	if parting == nil { // only the answer differs, and that comes at the end
		comparison.Step = len(comparison.Panes[0].Trace.Steps)
	}
	return struct {
		Input      string           `json:"input"`
		Detail     lang.Text        `json:"detail,omitzero"`
		Contrast   lang.Text        `json:"contrast"`
		Comparison *page.Comparison `json:"comparison"`
	}{in.Text(), catalogue[i].Describe(on), judge.Contrast(in, on), comparison}, nil
}

func showing(ctx context.Context, kit playable, mistake judge.Mistake, own string) (judge.Predictable, judge.Switch, error) {
	if own == "" {
		return kit.Lesson(mistake.Switches[0]), mistake.Switches[0], nil
	}
	in, err := kit.Load(ctx, own)
	if err != nil {
		return nil, 0, err
	}
	if len(in.Text()) > maxLessonBytes {
		return nil, 0, lang.Errorf("a mistake can be tried on an input of up to %d KiB, which is about 30 × 30",
			"실수는 %d KiB(약 30 × 30) 이하의 입력에서만 돌려 볼 수 있습니다", maxLessonBytes>>10)
	}
	for _, on := range mistake.Switches {
		if played, ok := in.(judge.Predictable); ok && judge.Exposes(played, on) {
			return played, on, nil
		}
	}
	return nil, 0, lang.Errorf("this mistake gives the right answer on your input, so your input would not catch it",
		"내 입력에서는 이렇게 실수해도 답이 맞습니다. 이 입력으로는 이 실수를 잡을 수 없습니다")
}
