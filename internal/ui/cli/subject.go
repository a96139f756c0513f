package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/toolchain"
	"github.com/spf13/cobra"
)

// subject is a problem as the command line names it: a built-in game, or else a folder.
type subject struct {
	game game.Game
	// layout reads the folder afresh each time, since its files may change under --watch.
	layout   func() (folder.Layout, error)
	identity judge.Identity
}

// opened is a problem that is ready for tests. It must be closed.
type opened struct {
	judge.Problem
	// input is that of --input, if there is one.
	input judge.Input
	close func()
}

// subjectOf takes PROBLEM from the arguments, and returns the rest. It gives no subject if they are all solutions.
func (t *testRun) subjectOf(cmd *cobra.Command, args []string, withCommand bool) (s *subject, rest []string, err error) {
	if t.generator != "" {
		own := folder.Layout{
			Name: stemOf(t.reference), Dir: filepath.Dir(cmp.Or(t.validator, t.generator)),
			References: []string{t.reference}, Generators: []string{t.generator}, Validator: t.validator,
		}
		return &subject{layout: func() (folder.Layout, error) { return own, nil }, identity: own.Identity()}, args, nil
	}
	if t.reference != "" && len(args) > 0 && isFile(args[0]) {
		return nil, nil, usageError(cmd, lang.T("--reference needs inputs: give a PROBLEM that has a folder, or --generator",
			"--reference에는 입력이 필요합니다. 폴더가 있는 PROBLEM을 적거나 --generator를 함께 주세요"))
	}
	if len(args) == 0 {
		return nil, nil, usageError(cmd, lang.F("name a game: %s", "게임을 골라 주세요: %s", gameList()))
	}
	if !withCommand && t.reference == "" && t.areAllSolutions(args) {
		return nil, args, nil
	}
	s, err = t.named(cmd, args[0])
	return s, args[1:], err
}

// areAllSolutions reports whether the first argument is not meant as PROBLEM.
func (t *testRun) areAllSolutions(args []string) bool {
	first := expandPatterns(args[:1])[0]
	dir := folder.Find(first, t.archive)
	// A learner's own folder may have the number of one of the family.
	isGame := games.FindIn(games.Drawn, first) != nil || games.Find(first) != nil && (dir == "" || len(args) > 1)
	if isGame || dir != "" && dir != first {
		return false
	}
	if dir == "" {
		_, notSource := toolchain.LanguageOf(first, false)
		return isFile(first) || notSource == nil
	}
	layout, err := folder.Read(dir)
	if len(args) == 1 {
		return err != nil || layout.Title() == "" && len(layout.Generators) == 0
	}
	return err != nil && !slices.ContainsFunc(args[1:], isFile)
}

// named finds a game or a folder by its name, and lends a folder the user's own programs.
func (t *testRun) named(cmd *cobra.Command, name string) (*subject, error) {
	kit := builtIn(name, t.archive, func(l folder.Layout) bool { return t.reference != "" || canJudge(l) })
	switch {
	case kit != nil && t.reference != "":
		return nil, usageError(cmd, lang.T("a built-in game has its own answers, and takes no --reference", "내장 게임은 정답을 스스로 구하므로 --reference를 받지 않습니다"))
	case kit != nil:
		return &subject{game: kit, identity: kit.Identity()}, nil
	}
	s := &subject{layout: func() (folder.Layout, error) {
		layout, err := findFolder(cmd, name)
		if t.reference != "" {
			layout.Lend(t.reference)
		}
		layout.Validator = cmp.Or(t.validator, layout.Validator)
		return layout, err
	}}
	layout, err := s.layout()
	s.identity = layout.Identity()
	return s, cmp.Or(err, layout.Unanswerable())
}

// stamp changes whenever the problem does.
func (s *subject) stamp() string {
	if s.game != nil {
		return s.game.Identity().ID
	}
	layout, _ := s.layout() // it is reported when the problem is opened
	return layout.Name + layout.Stamp()
}

func (t *testRun) open(ctx context.Context, s *subject) (*opened, error) {
	problem := &opened{Problem: s.game, close: func() {}}
	if s.game == nil {
		layout, err := s.layout()
		if err != nil {
			return nil, err
		}
		own := folder.Open(ctx, layout, folder.Options{Sandbox: t.Build.Sandbox, Tolerance: t.tolerance, Note: t.note})
		problem.Problem, problem.close = own, own.Close
	}
	if t.input == "" {
		return problem, nil
	}
	var err error
	problem.input, err = t.loadLegal(ctx, problem.Problem)
	if err != nil {
		problem.close()
		return nil, err
	}
	return problem, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
