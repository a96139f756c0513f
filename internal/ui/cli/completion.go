package cli

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/lang"
)

// completionCommand stands in for cobra's own, whose help is in English only.
func (a *app) completionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "completion SHELL",
		Short: a.t("print the completion script for a shell", "셸 자동 완성 스크립트를 출력합니다"),
		Long: a.t("Print the completion script for bash, zsh, fish or powershell. Put the line for your shell in its start-up file.",
			"bash, zsh, fish, powershell의 자동 완성 스크립트를 출력합니다. 쓰는 셸에 맞는 줄을 셸 설정 파일에 넣으세요."),
		Example: "  source <(gridsim completion bash)\n  source <(gridsim completion zsh)\n  gridsim completion fish | source\n" +
			"  gridsim completion powershell | Out-String | Invoke-Expression",
	}
	writers := map[string]func(io.Writer) error{
		"bash":       func(w io.Writer) error { return cmd.Root().GenBashCompletionV2(w, true) },
		"zsh":        func(w io.Writer) error { return cmd.Root().GenZshCompletion(w) },
		"fish":       func(w io.Writer) error { return cmd.Root().GenFishCompletion(w, true) },
		"powershell": func(w io.Writer) error { return cmd.Root().GenPowerShellCompletionWithDesc(w) },
	}
	cmd.ValidArgs = slices.Sorted(maps.Keys(writers))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		write := writers[strings.Join(args, " ")]
		if write == nil {
			return usageError(cmd, lang.F("name one shell: %s", "셸을 하나 골라 주세요: %s", strings.Join(cmd.ValidArgs, ", ")))
		}
		return write(a.out)
	}
	return cmd
}

// completeGame offers the games, and after one the files, if the command takes any.
func completeGame(takesFiles bool) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		if len(args) > 0 && takesFiles {
			return nil, cobra.ShellCompDirectiveDefault
		}
		for _, kit := range games.All() {
			switch id := kit.Identity(); {
			case len(args) > 0:
			case strings.HasPrefix(id.ID, typed):
				offers = append(offers, cobra.CompletionWithDesc(id.ID, id.Source()))
			case strings.HasPrefix(id.Number, typed):
				offers = append(offers, cobra.CompletionWithDesc(id.Number, id.ID))
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

func completeFlag(cmd *cobra.Command, name string, values ...string) {
	if err := cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)); err != nil {
		panic(err) // the flag has just been defined
	}
}
