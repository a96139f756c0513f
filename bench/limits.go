package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
)

// sampleFolders returns a seeded sample of the archive's folders that a test holds for.
func sampleFolders(holds func(folder.Layout) bool) (layouts []folder.Layout, err error) {
	dirs, err := filepath.Glob(filepath.Join(*archive, "testcase", "boj", "*"))
	if len(dirs) == 0 {
		return nil, cmp.Or(err, errors.New("-archive must name a clone of testcase-ac"))
	}
	for _, i := range rand.New(rand.NewPCG(*seed, 0)).Perm(len(dirs)) {
		if len(layouts) == *folders {
			break
		}
		if layout, err := folder.Read(dirs[i]); err == nil && holds(layout) && regexp.MustCompile(*only).MatchString(layout.Name) {
			layouts = append(layouts, layout)
		}
	}
	return layouts, nil
}

// benchLargest counts the folders whose validator can be made to give an input that it accepts, with each size at its bound.
func benchLargest(*workshop) error {
	layouts, err := sampleFolders(func(l folder.Layout) bool { return l.Validator != "" })
	outcomes := make([]string, len(layouts))
	parallel.Each(context.Background(), 2, len(layouts), func(i int) {
		var detail string
		outcomes[i], detail = makeLargest(layouts[i])
		if detail != "" || *verbose {
			fmt.Println(layouts[i].Name, outcomes[i], detail)
		}
	})
	counts := map[string]int{}
	for _, outcome := range outcomes {
		counts[outcome]++
	}
	fmt.Println(len(layouts), "folders:", counts)
	return err
}

func makeLargest(layout folder.Layout) (outcome, detail string) {
	const mostRecipes = 5
	ctx := context.Background()
	problem := folder.Open(ctx, layout, folder.Options{Note: func(lang.Text) {}})
	defer problem.Close()
	var outlines []choice.Outline
	for _, recipe := range choice.Largest()[:mostRecipes] {
		if in := problem.Largest(ctx, recipe, false); in != nil {
			outlines = append(outlines, in.Outline(ctx))
		}
		if _, isShort := choice.Unreached(outlines); len(outlines) > 0 && !isShort {
			return "at the limits", ""
		}
	}
	if head, isShort := choice.Unreached(outlines); isShort {
		return "below them", choice.Shortfall(head).EN
	}
	return "no input", "at all"
}

// benchRejected tests the solutions that the archive itself keeps as wrong. -against names an older gridsim to set beside this one.
func benchRejected(w *workshop) error {
	rejectedIn := func(l folder.Layout) []string {
		paths, _ := filepath.Glob(filepath.Join(l.Dir, "rejected*")) // the pattern is sound
		return paths
	}
	layouts, err := sampleFolders(func(l folder.Layout) bool { return len(l.References) > 0 && len(rejectedIn(l)) > 0 })
	for _, gridsim := range slices.DeleteFunc([]string{w.gridsim, *against}, func(path string) bool { return path == "" }) {
		verdicts := map[string]int{}
		for _, layout := range layouts {
			r := test(gridsim, layout.Dir, rejectedIn(layout)[0], "--no-diagnosis")
			verdicts[r.standing()]++
			if *verbose {
				fmt.Println(layout.Name, r.standing(), r.Message)
			}
		}
		fmt.Println(filepath.Base(gridsim), verdicts)
	}
	return err
}

// benchPrograms tests a folder of real programs, each named PROBLEM-ANYTHING.EXT, and tells of each that is not ready.
func benchPrograms(w *workshop) error {
	verdicts := map[string]int{}
	err := eachProgramFile(func(problem, path string) {
		r := test(w.gridsim, problem, path, "--problems", *archive, "--search-time=0")
		verdicts[r.standing()]++
		if !r.Ready || *verbose {
			fmt.Printf("%s %s, %.1f s: %s %v %v %s\n", filepath.Base(path), r.standing(), r.seconds, r.Message, r.Suspects, r.Warnings, r.stderr)
		}
	})
	fmt.Println(verdicts)
	return err
}

// eachProgramFile visits the chosen files of the folder of real programs, each named PROBLEM-ANYTHING.
func eachProgramFile(visit func(problem, path string)) error {
	entries, err := os.ReadDir(*programsDir)
	for _, entry := range entries {
		if regexp.MustCompile(*only).MatchString(entry.Name()) {
			problem, _, _ := strings.Cut(entry.Name(), "-")
			visit(problem, filepath.Join(*programsDir, entry.Name()))
		}
	}
	return err
}

func (r result) standing() string {
	switch {
	case r.Ready:
		return "ready"
	case r.Verdict == "accepted":
		return "not ready"
	default:
		return cmp.Or(r.Verdict, "not tested")
	}
}
