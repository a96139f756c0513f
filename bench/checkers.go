package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/lang"
)

// benchCheckers gives each checker of the archive its own reference's output, on the folder's fixed inputs.
func benchCheckers(*workshop) error {
	paths, err := filepath.Glob(filepath.Join(*archive, "testcase", "boj", "*", "checker.cpp"))
	if len(paths) == 0 {
		return cmp.Or(err, errors.New("-archive must name a clone of testcase-ac"))
	}
	outcomes := map[string]int{}
	for _, path := range paths {
		layout, err := folder.Read(filepath.Dir(path))
		if err != nil || !regexp.MustCompile(*only).MatchString(layout.Name) {
			continue
		}
		outcome, detail := tryChecker(layout)
		outcomes[outcome]++
		if detail != "" || *verbose {
			fmt.Println(layout.Name, outcome, detail)
		}
	}
	fmt.Println(outcomes)
	return nil
}

func tryChecker(layout folder.Layout) (outcome, detail string) {
	if len(layout.References) == 0 {
		return "no reference", ""
	}
	ctx := context.Background()
	layout.Validator, layout.References = "", layout.References[:1]
	problem := folder.Open(ctx, layout, folder.Options{Note: func(lang.Text) {}})
	defer problem.Close()
	paths, _ := filepath.Glob(filepath.Join(layout.Dir, "*.in")) // the pattern is sound
	var texts []string
	for _, path := range paths {
		text, _ := os.ReadFile(path) // an empty input shows as a refusal
		texts = append(texts, string(text))
	}
	if len(texts) == 0 {
		text, _ := problem.Generate(ctx, *seed) // likewise
		texts = []string{text}
	}
	for _, text := range texts {
		in, err := problem.Load(ctx, text)
		if err != nil {
			return "reference fails", err.Error()
		}
		ruling, err := problem.AskChecker(ctx, in, in.Answer())
		switch {
		case err != nil:
			return "checker fails", err.Error()
		case !ruling.Right:
			return "refused", ruling.Why
		}
	}
	return "accepted", ""
}
