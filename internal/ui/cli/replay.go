package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/page"
	"example.com/gridsim/internal/ui/render"
	"example.com/gridsim/internal/ui/tui"
)

// playerFormat stands for the terminal player, which no flag names.
const playerFormat = ""

var replayFormats = []string{"text", "json", "svg", "gif", "html"}

type replayFlags struct {
	*pflag.FlagSet
	choice                 game.Choice
	format, output         string
	step, from, to         int
	speed                  float64
	boards, animate, ascii bool
}

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay GAME [FILE]",
		Short: a.t("play a game move by move: on screen, or as text, JSON, SVG, GIF or HTML", "게임을 한 수씩 보여 줍니다(화면, 텍스트, JSON, SVG, GIF, HTML)"),
		Long: a.t("Play a game move by move, saying which rule fires. FILE is a judge input or a saved trace.\n"+
			"On a terminal this opens the player; in a pipe it prints a line a step.",
			"어떤 규칙이 적용되는지 설명하며 게임을 한 수씩 보여 줍니다. FILE은 입력 파일이나 저장한 트레이스입니다.\n"+
				"터미널에서는 플레이어가 열리고, 파이프에서는 단계마다 한 줄씩 출력합니다."),
		Example: "  gridsim replay newgame2 examples/newgame2.txt\n" +
			"  gridsim replay newgame examples/newgame.txt --boards --zero-based\n" +
			"  gridsim replay pinball examples/pinball.txt --case 2 --start 2,3,right -o path.svg\n" +
			"  gridsim replay newgame2 examples/newgame2.txt --from 5 --to 15 -o game.gif",
	}
	f := replayFlags{FlagSet: cmd.Flags()}
	f.choice.Voice.Lang = a.lang
	f.IntVar(&f.choice.Case, "case", 0, a.t("play case `T` of the input (default: the first)", "입력의 `T`번 케이스를 보여 줍니다(기본값: 첫 케이스)"))
	f.StringVar(&f.choice.Start, "start", "", a.t("start the ball at `ROW,COL,HEADING` (default: the best start)", "공을 `ROW,COL,HEADING`에서 출발시킵니다(기본값: 최고 점수 출발점)"))
	f.StringVar(&f.format, "format", "", a.t("write `text|json|svg|gif|html` (default: by the extension of -o)", "출력 형식 `text|json|svg|gif|html` (기본값: -o의 확장자)"))
	f.StringVarP(&f.output, "output", "o", "", a.t("write to `FILE`", "`FILE`에 저장합니다"))
	f.IntVar(&f.step, "step", 0, a.t("show only step `N`; 0 is the start", "`N`단계만 보여 줍니다(0은 시작 상태)"))
	f.IntVar(&f.from, "from", 0, a.t("begin at step `N`", "`N`단계부터 보여 줍니다"))
	f.IntVar(&f.to, "to", 0, a.t("stop at step `N`", "`N`단계까지 보여 줍니다"))
	f.Float64Var(&f.speed, "speed", 0, a.t("animate `N` steps a second", "1초에 `N`단계씩 재생합니다"))
	f.BoolVar(&f.animate, "animate", false, a.t("animate the SVG instead of drawing its last step", "SVG를 마지막 장면 대신 애니메이션으로 만듭니다"))
	f.BoolVar(&f.boards, "boards", false, a.t("print the board after each step of the text", "텍스트의 단계마다 판도 출력합니다"))
	f.BoolVar(&f.choice.Voice.ZeroBased, "zero-based", false, a.t("count rows and columns from 0, in --start too", "행과 열을 0부터 셉니다(--start 포함)"))
	f.BoolVar(&f.ascii, "ascii", false, a.t("draw the player's board in ASCII, if its symbols do not line up", "기호의 줄이 어긋날 때 플레이어의 판을 ASCII로 그립니다"))
	completeFlag(cmd, "format", replayFormats...)
	return withGame(cmd, 1, func(kit game.Game, args []string) error {
		if f.Changed("case") && f.choice.Case < 1 {
			return usageError(cmd, lang.T("--case counts from 1", "--case는 1부터 셉니다"))
		}
		if err := f.settleFormat(args); err != nil {
			return usageError(cmd, lang.Explain(err))
		}
		var t *trace.Trace
		err := a.readInput(kit, args, scan.Options{}, io.Discard, func(in *scan.Scanner) (err error) {
			t, err = f.load(kit, in)
			return err
		})
		if err != nil {
			return err
		}
		return a.replay(t, f)
	})
}

func (f *replayFlags) settleFormat(args []string) error {
	toStdout := f.output == "" || f.output == "-"
	if toStdout {
		f.output = ""
	}
	switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.output), ".")); {
	case f.format != "":
	case f.animate && toStdout:
		f.format = "svg"
	case extension != "" && extension != "txt" && extension != "log":
		f.format = extension
	case !toStdout || f.boards || f.Changed("to") || !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb":
		f.format = "text"
	}
	ranged := f.Changed("from") || f.Changed("to")
	switch {
	case f.format != playerFormat && !slices.Contains(replayFormats, f.format):
		return lang.Errorf("there is no format %s; --format takes %s", "%s 형식은 없습니다. --format에 쓸 수 있는 값: %s",
			lang.Quote(f.format), strings.Join(replayFormats, ", "))
	case f.format == "gif" && toStdout && isTerminal(os.Stdout):
		return lang.Errorf("a GIF cannot be shown here: add -o FILE.gif", "GIF는 터미널에 출력할 수 없습니다. -o FILE.gif를 붙여 주세요")
	case f.format == "json" && (ranged || f.Changed("step")):
		return lang.Errorf("a JSON trace always holds every step: leave out --step, --from and --to",
			"JSON 트레이스에는 항상 모든 단계가 들어갑니다. --step, --from, --to는 빼 주세요")
	case f.format == "html" && f.Changed("to"):
		return lang.Errorf("a page always holds every step: leave out --to", "HTML에는 항상 모든 단계가 들어갑니다. --to는 빼 주세요")
	case f.Changed("step") && (ranged || f.animate):
		return lang.Errorf("--step shows one step, so it does not go with --from, --to or --animate",
			"--step은 한 단계만 보여 주므로 --from, --to, --animate와 함께 쓸 수 없습니다")
	case f.Changed("speed") && !(f.speed >= 0.1 && f.speed <= 50):
		return lang.Errorf("--speed takes 0.1 to 50 steps a second", "--speed에는 0.1부터 50까지 쓸 수 있습니다")
	case len(args) > 0 && sameFile(args[0], f.output):
		return lang.Errorf("-o names the input file, which would be lost", "-o가 입력 파일과 같아서 입력이 지워집니다. 다른 이름을 쓰세요")
	}
	return nil
}

// load plays a judge input, or opens a saved trace.
func (f *replayFlags) load(kit game.Game, in *scan.Scanner) (*trace.Trace, error) {
	replayer, ok := kit.(game.Replayer)
	if !ok {
		return nil, lang.Errorf("%s has no replay", "%s에는 리플레이가 없습니다", kit.Identity().ID)
	}
	if !in.Opens('{') {
		return replayer.Replay(in, f.choice)
	}
	t, err := trace.Read(in)
	switch {
	case err != nil:
		return nil, err
	case t.Game != kit.Identity().ID:
		return nil, lang.Errorf("this is a trace of %s, not of %s", "%[2]s 게임이 아니라 %[1]s 게임의 트레이스입니다", t.Game, kit.Identity().ID)
	case f.choice.Start != "":
		return replayer.Replay(scan.Text(t.Input, scan.Options{}), f.choice)
	case f.choice.Case > 1:
		return nil, scan.NoSuchCase(f.choice.Case, 1)
	default:
		return t, nil
	}
}

func (f *replayFlags) clip(t *trace.Trace) (render.Clip, error) {
	last := len(t.Steps)
	clip := render.Clip{Line: trace.NewTimeline(t), From: f.from, To: last, Voice: f.choice.Voice, Pace: t.Pace()}
	if f.Changed("speed") {
		clip.Pace = time.Duration(float64(time.Second) / f.speed)
	}
	if f.Changed("to") {
		clip.To = f.to
	}
	if f.Changed("step") {
		clip.From, clip.To = f.step, f.step
	}
	if clip.From < 0 || clip.To > last || clip.From > clip.To {
		return clip, lang.Errorf("this game has steps 0 to %d: --step, --from and --to must lie within them, in order",
			"이 게임은 0단계부터 %d단계까지 있습니다. --step, --from, --to는 그 안에서 순서에 맞게 골라 주세요", last)
	}
	if f.format == "svg" && !f.animate && !f.Changed("from") {
		clip.From = clip.To
	}
	if steps := clip.To - clip.From; (f.format == "svg" || f.format == "gif") && steps > render.MaxFrames {
		return clip, lang.Errorf("an animation holds up to %d steps, and this would have %d: choose some, as with --from %d --to %d",
			"애니메이션에는 %d단계까지 담을 수 있는데 지금은 %d단계입니다. --from %d --to %d처럼 범위를 골라 주세요",
			render.MaxFrames, steps, clip.To-200, clip.To)
	}
	return clip, nil
}

func (a *app) replay(t *trace.Trace, f replayFlags) error {
	clip, err := f.clip(t)
	if err != nil {
		return err
	}
	if f.format == playerFormat {
		err := tui.Play(clip.Line, render.Grid{Voice: clip.Voice, ASCII: f.ascii, Color: true}, clip.From, clip.Pace)
		if err != nil {
			return lang.Errorf("the player cannot run here (%s); try --format text", "플레이어를 열 수 없습니다(%s). --format text를 써 보세요", lang.Explain(err))
		}
		return nil
	}
	bar := a.newProgress()
	defer bar.clear()
	clip.Progress = func(done, total int) { bar.show(lang.T("drawing frames", "프레임 그리는 중"), done, total) }
	write := func(w io.Writer) error {
		switch f.format {
		case "json":
			return t.Write(w)
		case "svg":
			return render.SVG(w, clip)
		case "gif":
			return render.GIF(w, clip)
		case "html":
			return page.WriteReplay(w, clip)
		default:
			return render.Text(w, clip, f.boards)
		}
	}
	if f.output == "" {
		return write(a.out)
	}
	return writeFile(f.output, write)
}
