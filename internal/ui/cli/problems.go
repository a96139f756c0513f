package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
)

// listed is one problem of the list. Its fields are promised to programs; docs/commands.md lists them.
type listed struct {
	ID     string `json:"id"`
	Number string `json:"number,omitempty"`
	Judge  string `json:"judge,omitempty"`
	Title  string `json:"title"`
	// Source is "built-in" or "archive".
	Source string `json:"source"`
	// Supports holds the commands that take it, and "mistakes" if test can name them.
	Supports []string `json:"supports"`
	titles   lang.Text
}

func (a *app) problemsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "problems [WORD]",
		Short: a.t("list the problems that can be tested", "테스트할 수 있는 문제를 보여 줍니다"),
		Long: a.t("List the built-in problems and those of the archive, with what each supports.\nWORD is a number, or a part of a title. Exit 1: nothing matches.",
			"내장 문제와 문제 모음의 문제를, 쓸 수 있는 명령과 함께 보여 줍니다.\nWORD에는 문제 번호나 제목의 일부를 씁니다. 맞는 문제가 없으면 종료 코드는 1입니다."),
		Example:           "  gridsim problems\n  gridsim problems 상어\n  gridsim problems 2206 --problems testcase-ac --json",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := cmd.Flags().Bool("json", false, a.t("print JSON", "JSON으로 출력합니다"))
	a.addProblemsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		word := strings.Join(args, " ")
		inArchive, err := archiveProblems(archiveOf(cmd), word)
		if err != nil {
			return err
		}
		list := slices.DeleteFunc(slices.Concat(a.builtInProblems(), inArchive), func(p listed) bool { return !p.matches(word) })
		list = withoutShadowed(list)
		if *asJSON {
			err = game.JSON(struct {
				Version  int      `json:"version"`
				Problems []listed `json:"problems"`
			}{1, append([]listed{}, list...)})(a.out)
		} else {
			a.printProblems(list)
		}
		if len(list) == 0 {
			a.note(lang.F("no problem matches %s", "%s에 맞는 문제가 없습니다", lang.Quote(word)))
			return cmp.Or(err, errNo)
		}
		return err
	}
	return cmd
}

func (a *app) builtInProblems() (list []listed) {
	for _, kit := range games.All() {
		id := kit.Identity()
		list = append(list, listed{
			ID: id.ID, Number: id.Number, Judge: id.Judge, Title: id.Title.In(a.lang), titles: lang.Join(" ", id.Title, id.Elsewhere),
			Source: "built-in", Supports: strings.Fields("test solve validate gen debug rules replay mistakes"),
		})
	}
	return list
}

// archiveProblems reads only the one folder for a number, since an archive has thousands.
func archiveProblems(archive, word string) ([]listed, error) {
	if archive == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(archive); err != nil {
		return nil, fileError(archive, err)
	}
	dirs := folder.List(archive)
	if isNumber(word) {
		dirs = []string{folder.InArchive(word, archive)}
	}
	list := make([]listed, len(dirs))
	parallel.Each(context.Background(), runtime.NumCPU(), len(dirs), func(i int) {
		if layout, err := folder.Read(dirs[i]); err == nil && dirs[i] != "" {
			id := layout.Identity()
			list[i] = listed{ID: id.ID, Title: id.Title.KO, titles: id.Title, Source: "archive", Supports: layout.Supports()}
			if isNumber(id.ID) {
				list[i].Number = id.ID
			}
		}
	})
	list = slices.DeleteFunc(list, func(p listed) bool { return len(p.Supports) == 0 })
	slices.SortFunc(list, func(a, b listed) int { return cmp.Or(len(a.ID)-len(b.ID), strings.Compare(a.ID, b.ID)) })
	return list, nil
}

func (p listed) matches(word string) bool {
	if isNumber(word) {
		return p.Number == word
	}
	bare := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }
	return strings.Contains(bare(p.ID+"/"+p.titles.EN+"/"+p.titles.KO), bare(word))
}

// withoutShadowed leaves out a folder whose number a built-in problem answers to, when it is to be tested.
func withoutShadowed(list []listed) []listed {
	return slices.DeleteFunc(list, func(p listed) bool {
		isBuiltIn := games.Find(p.ID) != nil
		return p.Source == "archive" && isBuiltIn && (!slices.Contains(p.Supports, "test") || games.FindIn(games.Drawn, p.ID) != nil)
	})
}

func (a *app) printProblems(list []listed) {
	const titleWidth = 32
	for _, p := range list {
		source, name := a.t("archive ", "문제 모음"), ""
		if p.Source == "built-in" {
			source, name = a.t("built in", "내장     "), p.ID
		}
		title := ansi.Truncate(oneLine(p.Title), titleWidth, "...")
		title += strings.Repeat(" ", titleWidth-ansi.StringWidth(title))
		a.print(fmt.Sprintf("%-6s %-10s %s %s  %s\n", cmp.Or(p.Number, p.ID), name, title, source, strings.Join(p.Supports, " ")))
	}
}
