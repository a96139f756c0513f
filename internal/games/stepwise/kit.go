package stepwise

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

// Kit is a Problem as gridsim's tools see it.
type Kit struct {
	*Problem
	// telling and limits are the same for every seed, so each is searched for once.
	telling func() []judge.Trial
	limits  func() judge.Limits
}

// New does no work yet.
func New(p Problem) *Kit {
	k := &Kit{Problem: &p}
	k.telling, k.limits = sync.OnceValue(k.findTelling), sync.OnceValue(k.makeLimits)
	return k
}

func (k *Kit) format(f *choice.Form) { k.Read(f) }

// Identity names the problem.
func (k *Kit) Identity() judge.Identity {
	return judge.Identity{ID: k.ID, Number: k.Number, Judge: "BOJ", Title: k.Title}
}

// Terms are the Baekjoon Online Judge's.
func (k *Kit) Terms() judge.Terms { return judge.Baekjoon(k.Time, k.MemoryMB<<20) }

// Rules explains the problem.
func (k *Kit) Rules() lang.Text {
	return lang.Join("\n", k.Problem.Rules, lang.F("        %.3g s, %d MB. Java class: Main.\n", "      %.3g초, %d MB. Java 클래스는 Main.\n", k.Time.Seconds(), k.MemoryMB))
}

// Catalogue lists the misreadings, a switch each.
func (k *Kit) Catalogue() (mistakes []judge.Mistake) {
	for i, m := range k.Misreadings {
		mistakes = append(mistakes, judge.Mistake{
			ID: m.ID, AsIf: m.AsIf, Rule: m.Rule, Advice: m.Advice, Rare: m.Rare, Switches: []judge.Switch{judge.Switch(i)}, Featured: i == 0,
		})
	}
	return mistakes
}

// Rule forgives only the blanks that end a line or the output.
func (k *Kit) Rule(_ context.Context, in judge.Input, output string) (judge.Ruling, error) {
	const longest = 1000
	answer := judge.Excerpt(output, longest)
	return judge.Ruling{Right: answer == in.Answer(), Answer: answer}, nil
}

// read returns neither an input nor an error if a Lenient scanner has taken note of what is wrong.
func (k *Kit) read(in *scan.Scanner) (*input, error) {
	series, err := choice.Parse(k.format, in)
	legal, broken := k.adopt(series)
	if broken.IsZero() {
		return legal, err
	}
	fault := &scan.Error{Line: in.Line(), Expected: broken, Found: lang.T("an input without that", "그렇지 않은 입력")}
	if in.Lenient {
		return nil, in.Reject(fault)
	}
	return nil, fault
}

// readCase is read for a job that needs the input, of which there is one case.
func (k *Kit) readCase(in *scan.Scanner, number int) (*input, error) {
	if number > 1 || number < 0 {
		return nil, scan.NoSuchCase(number, 1)
	}
	legal, err := k.read(in)
	return legal, cmp.Or(err, game.Refusal(in))
}

// Validate reads an input against the statement.
func (k *Kit) Validate(in *scan.Scanner) error {
	_, err := k.read(in)
	return err
}

// Load reads an input.
func (k *Kit) Load(_ context.Context, text string) (judge.Input, error) {
	in, err := k.readCase(scan.Text(text, scan.Options{Lenient: true}), 0)
	if err != nil {
		return nil, err
	}
	return in, nil
}

// Pick returns the input in its plain form.
func (k *Kit) Pick(in *scan.Scanner, number int) (string, error) {
	legal, err := k.readCase(in, number)
	if err != nil {
		return "", err
	}
	return legal.Text(), nil
}

// Solve takes only what the statement allows.
func (k *Kit) Solve(in *scan.Scanner) (game.Printer, error) {
	legal, err := k.readCase(in, 0)
	return func(w io.Writer) error {
		_, err := io.WriteString(w, legal.answer)
		return err
	}, err
}

// Analyze gives the output as a folder's solve does.
func (k *Kit) Analyze(in *scan.Scanner) (game.Printer, error) {
	legal, err := k.readCase(in, 0)
	if err != nil {
		return nil, err
	}
	return game.JSON(struct {
		judge.Header
		Output string `json:"output"`
	}{k.Identity().Header(), legal.answer}), nil
}

// Replay plays an input by the rules.
func (k *Kit) Replay(in *scan.Scanner, choice game.Choice) (*trace.Trace, error) {
	legal, err := k.drawable(in, choice)
	if err != nil {
		return nil, err
	}
	return legal.Replay(), nil
}

func (k *Kit) drawable(in *scan.Scanner, choice game.Choice) (*input, error) {
	if choice.Start != "" {
		return nil, lang.Errorf("--start is for pinball, so leave it out", "--start는 핀볼에서만 씁니다. 빼 주세요")
	}
	legal, err := k.readCase(in, choice.Case)
	if err != nil {
		return nil, err
	}
	return legal, game.CheckReplaySize(legal.Scenes()[0].Size())
}

// Tools is empty: an input is typed or picked.
func (*Kit) Tools() []game.Tool { return []game.Tool{} }

// Examples are a short game with many of the rules in it, and the smallest input.
func (k *Kit) Examples() []game.Example {
	return []game.Example{
		{Name: lang.T("A tour of the rules", "규칙 둘러보기"), Input: k.Random(0, 0).Text()},
		{Name: lang.T("A smallest input", "가장 작은 입력"), Input: slices.MinFunc(k.smallOnes(0, 20, 1), byWeight).Text()},
	}
}

// Random returns the most varied of some short games.
func (k *Kit) Random(seed uint64, _ int) judge.Input {
	const tries, reach, short = 40, 4, 30
	variety := func(in *input) int {
		if in.steps > short {
			return -in.steps
		}
		rules, g := map[string]bool{}, in.game(nil)
		g.watch = func(s step) { rules[s.rule] = true }
		g.play(in.state())
		return short*len(rules) + in.steps
	}
	return slices.MaxFunc(k.smallOnes(seed, tries, reach), func(a, b *input) int { return variety(a) - variety(b) })
}

// Edit only looks.
func (k *Kit) Edit(in *scan.Scanner, _ game.Choice, change game.Change) (*game.Sheet, error) {
	if change.Tool != "" || change.Size != nil {
		return nil, lang.Errorf("this problem's input is changed in its text", "이 문제의 입력은 텍스트로만 고칠 수 있습니다")
	}
	legal, err := k.drawable(in, game.Choice{})
	if err != nil {
		return nil, err
	}
	opening := legal.Scenes()[0].Trace
	opening.Ending = lang.Text{}
	return &game.Sheet{
		Case: 1, Cases: 1, Answer: opening.Answer, Output: oneLine(legal.answer), Opening: opening,
		Detail: lang.Count(legal.steps, "step", "%d단계"),
	}, nil
}
