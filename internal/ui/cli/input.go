package cli

import (
	"errors"
	"io/fs"
	"os"
	"runtime"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// readInput gives read a scanner of the file that args name, or of standard
// input, and then passes on the scanner's notes. An error gains the file's name
// and, if the input fits another game, that game's.
func (a *app) readInput(kit judge.Kit, args []string, read func(*scan.Scanner) error) error {
	file, name := os.Stdin, lang.T("standard input", "표준 입력")
	if len(args) > 0 && args[0] != "-" {
		var err error
		if file, err = os.Open(args[0]); err != nil {
			return fileError(args[0], err)
		}
		defer file.Close()
		name = lang.Raw(lang.Harmless(args[0]))
	}
	in := scan.New(file)
	if info, err := file.Stat(); err == nil && info.Size() > scan.MaxBytes {
		return lang.Errorf("%s: %s", "%s: %s", name, lang.Explain(scan.ErrTooLarge))
	}
	if in.Interactive = isTerminal(file); in.Interactive {
		a.note(waitingNote())
		defer discardTypedAhead(file)
	}
	err := read(in)
	if in.Interactive {
		in.Detach()
	}
	notes, err := games.Review(kit, in, err)
	for _, note := range notes {
		a.note(note)
	}
	if err != nil {
		a.out.Reset(os.Stdout) // no partial answer
		return lang.Errorf("%s: %s", "%s: %s", name, explainFileError(err))
	}
	return nil
}

func waitingNote() lang.Text {
	endKey := "Ctrl-D"
	if runtime.GOOS == "windows" {
		endKey = "Ctrl-Z, Enter"
	}
	return lang.F("waiting for the input: paste it here and press Enter (%s ends it early)",
		"입력을 기다립니다. 여기에 붙여 넣고 Enter를 누르세요(중간에 끝내려면 %s)", endKey)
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
