package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
)

// pair is a real program that fails, with its author's next version, which passes.
type pair struct {
	bug
	wrongPath, mendedPath string
	isSimulation          bool
}

// readPairs reads a folder of folders. Each is named PROBLEM-ANYTHING, and holds
// wrong.EXT, mended.EXT and, if the problem is a simulation, a file named simulation.
func readPairs() (pairs []pair, err error) {
	paths, _ := filepath.Glob(filepath.Join(*pairsDir, "*", "wrong.*")) // a bad pattern finds none
	if len(paths) == 0 {
		return nil, errors.New("-pairs must name a folder of pairs; see docs/figures.md")
	}
	for _, path := range paths {
		dir := filepath.Dir(path)
		p := pair{wrongPath: path, mendedPath: filepath.Join(dir, "mended"+filepath.Ext(path))}
		wrong, wrongErr := os.ReadFile(p.wrongPath)
		mended, mendedErr := os.ReadFile(p.mendedPath)
		language, languageErr := toolchain.LanguageOf(path, false)
		if err := cmp.Or(wrongErr, mendedErr, languageErr); err != nil {
			return nil, err
		}
		_, unmarked := os.Stat(filepath.Join(dir, "simulation"))
		p.name, p.file, p.wrong, p.right, p.isSimulation = filepath.Base(dir), filepath.Base(path), string(wrong), string(mended), unmarked == nil
		p.game, _, _ = strings.Cut(p.name, "-")
		p.lines = changedCode(language.Source, p.wrong, p.right)
		if regexp.MustCompile(*only).MatchString(p.name) {
			pairs = append(pairs, p)
		}
	}
	return pairs, nil
}

// changedCode is differing, with comments, blank lines and spacing left out.
func changedCode(language source.Language, wrong, right string) (lines []int) {
	wrongCode, numbers := codeOf(language, wrong)
	rightCode, _ := codeOf(language, right)
	for _, line := range differing(wrongCode, rightCode) {
		if line >= 1 && line <= len(numbers) {
			lines = append(lines, numbers[line-1])
		}
	}
	return lines
}

func codeOf(language source.Language, text string) (code string, numbers []int) {
	var kept strings.Builder
	for _, t := range source.Lex(language, text) {
		if t.Kind == source.Comment {
			continue
		}
		if line := source.LineOf(text, t.From); !slices.Contains(numbers, line) {
			numbers = append(numbers, line)
			kept.WriteString("\n")
		}
		kept.WriteString(strings.ReplaceAll(t.Text, "\n", " ") + " ")
	}
	return strings.TrimPrefix(kept.String(), "\n") + "\n", numbers
}

// benchPairs measures the search on real programs.
func benchPairs(w *workshop) error {
	pairs, err := readPairs()
	if err != nil {
		return err
	}
	var all, simulations, others tally
	slips, problems := map[string]int{}, map[string]bool{}
	for _, p := range pairs {
		// This also builds the problem's folder, which a learner waits for only once.
		if test(w.gridsim, p.game, p.mendedPath, "--problems", *archive, "--search-time=0").Verdict != "accepted" {
			fmt.Println(p.name, "is left out: its mended version does not pass")
			continue
		}
		kind := &others
		if p.isSimulation {
			kind = &simulations
		}
		r, err := w.search(p.bug, false, *verbose, &all, kind)
		if err != nil {
			return err
		}
		if r.Counterexample == nil {
			fmt.Println(p.name, "is left out: its wrong version gets", r.Verdict)
			continue
		}
		problems[p.game] = true
		if r.Fix != nil {
			slips[r.Suspects[0].ID]++
		}
	}
	fmt.Print(tallyHeading, simulations.row("Simulations"), others.row("Other problems"), all.row("All"))
	fmt.Println(len(problems), "problems. Mended by:")
	for _, slip := range slices.Sorted(maps.Keys(slips)) {
		fmt.Println(" ", slip, slips[slip])
	}
	return nil
}

// withProblem opens a game, or a folder of the archive.
func withProblem(name string, use func(judge.Problem) error) error {
	dir := folder.Find(name, *archive)
	layout, err := folder.Read(dir)
	if kit := games.Find(name); kit != nil && (slices.Contains(games.Drawn, kit) || err != nil || layout.Unanswerable() != nil) {
		return use(kit)
	}
	if dir == "" {
		return fmt.Errorf("the archive has no folder for %s", name)
	}
	if err != nil {
		return err
	}
	problem := folder.Open(context.Background(), layout, folder.Options{Note: func(lang.Text) {}})
	defer problem.Close()
	return use(problem)
}
