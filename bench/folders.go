package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"example.com/gridsim/internal/folder"
)

// benchFolders tests one reference of each of a sample of complete folders, the last by name, against the folder.
func benchFolders(w *workshop) error {
	layouts, err := sampleFolders(func(l folder.Layout) bool { return len(l.References) > 0 && len(l.Generators) > 0 && l.Validator != "" })
	if err != nil {
		return err
	}
	var tried, ran, alarms, others int
	var builtTimes []float64
	for _, layout := range layouts {
		tried++
		reference := layout.References[len(layout.References)-1]
		r := test(w.gridsim, layout.Dir, reference, "--search-time", "0")
		if len(layout.References) > 1 {
			others++
		}
		switch r.Verdict {
		case "":
			fmt.Println(layout.Name, "does not run:", r.stderr)
			continue
		case "accepted":
			if tried%10 == 0 && filepath.Ext(reference) == ".cpp" {
				builtTimes = append(builtTimes, test(w.gridsim, layout.Dir, reference).seconds)
			}
		default:
			alarms++
			fmt.Println(layout.Name, filepath.Base(reference), "fails:", r.Message)
		}
		ran++
		if *verbose {
			fmt.Printf("%d %s %.1f s %s %s\n", tried, layout.Name, r.seconds, r.Message, r.stderr)
		}
	}
	fmt.Printf("\nOf %d folders, %d with more than one reference, %d run and %d fail a reference.\n", tried, others, ran, alarms)
	fmt.Printf("Once built, a right C++ solution is accepted in a median of %.1f s (%d folders).\n", median(builtTimes), len(builtTimes))
	return nil
}

// benchShrinking measures the shrinker and the search on mutants of the archive's references.
func benchShrinking(w *workshop) error {
	fmt.Println("\n| Problem | Mutants caught | Smallest failing input of the suite | Counterexample | Median ratio | Line in the top three |\n|---|--:|--:|--:|--:|--:|")
	for _, number := range []string{"3190", "14503", "14499", "14891", "17144", "17143", "16236", "13460"} {
		if regexp.MustCompile(*only).MatchString(number) {
			if err := w.shrinkMutants(filepath.Join(*archive, "testcase", "boj", number)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *workshop) shrinkMutants(dir string) error {
	layout, err := folder.Read(dir)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(layout.References[0])
	// The same inputs as fixed files, with no validator, show the smallest that fails as it was made.
	suite := w.path("suite-" + layout.Name)
	if err := cmp.Or(err, build(exec.Command(w.gridsim, "gen", dir, "--suite", suite))); err != nil {
		return err
	}
	var before, after, ratios []float64
	found := 0
	for _, m := range (bug{file: "mutant" + filepath.Ext(layout.References[0]), right: string(text)}).mutants(rand.New(rand.NewPCG(*seed, 0))) {
		path, err := w.write(m.file, []byte(m.wrong))
		if err != nil || len(ratios) == *sample {
			break
		}
		plain := test(w.gridsim, suite, path, "--no-diagnosis")
		if plain.Counterexample == nil {
			continue
		}
		r := test(w.gridsim, dir, path)
		if r.Counterexample == nil {
			continue
		}
		before, after = append(before, float64(len(plain.Counterexample.Input))), append(after, float64(len(r.Counterexample.Input)))
		ratios = append(ratios, after[len(after)-1]/before[len(before)-1])
		if r.pointsAt(m.lines) {
			found++
		}
		if *verbose {
			fmt.Printf("%s %s: %v, %.1f s, %d to %q\n", layout.Name, m.name, r.Suspects, r.seconds, len(plain.Counterexample.Input), r.Counterexample.Input[:min(len(r.Counterexample.Input), 150)])
		}
	}
	fmt.Printf("| %s | %d | %.0f B | %.0f B | %.2f | %d |\n", layout.Name, len(ratios), median(before), median(after), median(ratios), found)
	return nil
}
