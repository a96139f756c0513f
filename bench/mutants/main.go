// Mutants measures the suite and the diagnosis on the solutions in examples/right, with
// one token changed or one shortcut added. It fails if a name is wrong, or if a mutant that
// the suite passed is shown to differ.
//
// Run it from the repository root: go run ./bench/mutants [GAME...]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

var (
	verbose = flag.Bool("v", false, "list every mutant, not only the survivors and the wrong names")
	further = flag.Int("further", 5000, "inputs on which each name and each survivor is checked")
	only    = flag.String("only", "", "try only the mutants whose description holds this")
)

// The fates of a mutant.
const (
	survived  = "survived"
	missed    = "MISSED"
	named     = "named"
	wrongName = "WRONG NAME"
	hinted    = "hinted"
	caught    = "caught"
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	table, faults := "\n| Game | Mutants | Caught | Survived | Survivors that differ | Named | Wrong names | Hint only | Neither |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n", 0
	for _, kit := range games.Drawn {
		id := kit.Identity().ID
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), id) {
			continue
		}
		n, err := measure(kit)
		if err != nil {
			log.Fatal(id, ": ", err)
		}
		failed, passed := n[named]+n[wrongName]+n[hinted]+n[caught], n[survived]+n[missed]
		table += fmt.Sprintf("| %s | %d | %d | %d | %d | %d | %d | %d | %d |\n",
			id, failed+passed, failed, passed, n[missed], n[named]+n[wrongName], n[wrongName], n[hinted], n[caught])
		faults += n[missed] + n[wrongName]
	}
	fmt.Print(table)
	if faults > 0 {
		os.Exit(1)
	}
}

func measure(kit game.Game) (counts map[string]int, err error) {
	source, err := os.ReadFile("examples/right/" + kit.Identity().ID + "/main.go")
	if err != nil {
		return nil, err
	}
	mutants, err := mutantsOf(string(source))
	shortcuts, addErr := shortcutsOf(string(source))
	if err := errors.Join(err, addErr); err != nil {
		return nil, err
	}
	mutants = slices.DeleteFunc(append(mutants, shortcuts...), func(m mutant) bool { return !strings.Contains(m.change, *only) })
	dir, err := os.MkdirTemp("", "gridsim-mutants-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path, err := buildWorker(dir, mutants)
	if err != nil {
		return nil, err
	}
	inputs, err := furtherInputs(kit)
	if err != nil {
		return nil, err
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	fates := make([]string, len(mutants))
	for i, m := range mutants {
		group.Go(func() error {
			p, err := startProgram(path, i)
			if err != nil {
				return err
			}
			var detail string
			fates[i], detail, err = fateOf(kit, p, inputs)
			if *verbose || fates[i] == survived || fates[i] == missed || fates[i] == wrongName {
				fmt.Printf("%s %s: %s %s\n", kit.Identity().ID, m.change, fates[i], detail)
			}
			return errors.Join(err, p.close())
		})
	}
	err, counts = group.Wait(), map[string]int{}
	for _, fate := range fates {
		counts[fate]++
	}
	return counts, err
}

// furtherInputs returns inputs that the test has not seen: probes and plain random ones, from other seeds.
func furtherInputs(kit game.Game) (inputs []judge.Predictable, err error) {
	if prober, ok := kit.(judge.RareProber); ok {
		inputs = prober.RareProbes()
	}
	for seed := uint64(1000); len(inputs) < *further/2; seed++ {
		inputs = append(inputs, kit.(judge.Catalogued).Probes(seed)...)
	}
	for inputs = inputs[:*further/2]; len(inputs) < *further; {
		in, err := kit.Generate(context.Background(), game.Recipe{Seed: uint64(len(inputs))})
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, in.(judge.Predictable))
	}
	return inputs, nil
}

func fateOf(kit game.Game, p *program, inputs []judge.Predictable) (fate, detail string, err error) {
	// With the runtime unknown, a name gets the fewer challenges that a Java or Python solution does.
	found, err := check.Test(context.Background(), kit, check.Solution{Program: p}, check.Options{Seed: 1, Jobs: 1})
	switch {
	case err != nil:
		return "", "", err
	case found.Verdict == report.Accepted:
		detail, err = disagreement(p, inputs, nil)
		if detail != "" {
			return missed, detail, err
		}
		return survived, lang.Join("; ", found.Causes()...).EN, err
	case len(found.Diagnosis.Theories) > 0:
		for _, theory := range found.Diagnosis.Theories { // where it names alternatives, one must hold
			detail, err = disagreement(p, inputs, theory)
			if detail == "" {
				return named, lang.Join("; ", found.Causes()...).EN, err
			}
		}
		return wrongName, lang.Join("; ", found.Causes()...).EN + " " + detail, nil
	case len(found.Hints) > 0:
		return hinted, found.Hints[len(found.Hints)-1].Message.EN, nil
	default:
		return caught, string(found.Verdict), nil
	}
}

// disagreement returns an input on which the mutant does not do what the switches predict, if there is one.
func disagreement(p *program, inputs []judge.Predictable, on []judge.Switch) (string, error) {
	for _, in := range inputs {
		predicted, limit := in.Predict(on...), 100*time.Millisecond
		if predicted.Ending == judge.Exited { // with no turn limit, an answer can come very late
			limit = 10 * time.Second
		}
		result, err := p.Run(context.Background(), in.Text(), limit)
		if err != nil {
			return "", err
		}
		did := judge.Prediction{Output: result.Stdout}
		if result.Ending != judge.Exited {
			did = judge.Prediction{Ending: result.Ending}
		}
		if did != predicted {
			return fmt.Sprintf("%+v, not %+v, on %s", did, predicted, strings.Join(strings.Fields(in.Text()), " ")), nil
		}
	}
	return "", nil
}
