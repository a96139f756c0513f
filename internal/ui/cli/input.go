package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"github.com/spf13/cobra"
)

// openInput lends the file that args name, or standard input. An error gains its name.
func (a *app) openInput(args []string, use func(*os.File) error) (err error) {
	file, name := os.Stdin, lang.T("standard input", "표준 입력")
	if len(args) > 0 && args[0] != "-" {
		file, err = os.Open(args[0])
		if err != nil {
			return fileError(args[0], err)
		}
		defer file.Close()
		name = lang.Raw(lang.Harmless(args[0]))
	}
	if info, statErr := file.Stat(); statErr == nil && info.Size() > scan.MaxBytes {
		err = scan.ErrTooLarge
	} else {
		err = use(file)
	}
	if err != nil {
		return lang.Errorf("%s: %s", "%s: %s", name, explainFileError(err))
	}
	return nil
}

// readInput gives read a scanner of an input, copying what it takes, and then passes on
// the scanner's notes. If the input fits another game, an error says so.
func (a *app) readInput(kit game.Game, args []string, options scan.Options, taken io.Writer, read func(*scan.Scanner) error) error {
	return a.openInput(args, func(file *os.File) error {
		options.Interactive = isTerminal(file)
		if options.Interactive {
			a.note(waitingNote())
			defer discardTypedAhead(file)
		}
		in := scan.New(io.TeeReader(file, taken), options)
		err := read(in)
		if in.Interactive {
			in.Detach()
		}
		notes, err := games.Review(kit, in, err)
		for _, note := range notes {
			a.note(note)
		}
		return err
	})
}

func (a *app) addCaseFlag(cmd *cobra.Command) *int {
	return cmd.Flags().Int("case", 0, a.t("take only case `T` of a game's input", "입력에서 `T`번 케이스만 씁니다"))
}

// readCase is readInput of one case, or for 0 of the whole input.
func (a *app) readCase(kit game.Game, args []string, number int, options scan.Options, read func(*scan.Scanner) error) error {
	if number == 0 {
		return a.readInput(kit, args, options, io.Discard, read)
	}
	return a.readInput(kit, args, scan.Options{}, io.Discard, func(in *scan.Scanner) error {
		text, err := kit.Pick(in, number)
		if err != nil {
			return err
		}
		return read(scan.Text(text, options))
	})
}

// readText reads the whole of an input whose format only its folder knows.
func (a *app) readText(args []string) (text string, err error) {
	err = a.openInput(args, func(file *os.File) error {
		if isTerminal(file) {
			a.note(lang.F("waiting for the input: paste it here, and end it with %s", "입력을 기다립니다. 여기에 붙여 넣고 %s로 끝내세요", endKey()))
		}
		text, err = folder.ReadText(file)
		return err
	})
	return text, err
}

func (a *app) loadText(ctx context.Context, p judge.Problem, args []string) (judge.Input, error) {
	text, err := a.readText(args)
	if err != nil {
		return nil, err
	}
	return p.Load(ctx, text)
}

func endKey() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z, Enter"
	}
	return "Ctrl-D"
}

func waitingNote() lang.Text {
	return lang.F("waiting for the input: paste it here and press Enter (%s ends it early)",
		"입력을 기다립니다. 여기에 붙여 넣고 Enter를 누르세요(중간에 끝내려면 %s)", endKey())
}

func fileError(path string, err error) error {
	return lang.Errorf("%s: %s", "%s: %s", lang.Harmless(path), explainFileError(err))
}

func explainFileError(err error) lang.Text {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if !ok {
		return lang.Explain(err)
	}
	if info, statErr := os.Stat(pathErr.Path); statErr == nil && info.IsDir() && !errors.Is(err, fs.ErrPermission) {
		return lang.T("this is a folder, not a file", "파일이 아니라 폴더입니다")
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return lang.T("no such file or folder", "그런 파일이나 폴더가 없습니다")
	case errors.Is(err, fs.ErrPermission):
		return lang.T("permission denied", "접근 권한이 없습니다")
	default:
		return lang.Explain(pathErr.Err)
	}
}
