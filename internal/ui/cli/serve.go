package cli

import (
	"io"
	"math"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/server"
)

// defaultPort is fixed so that bookmarks keep working.
const defaultPort = 5650

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.t("draw, play and share games in the browser", "브라우저에서 게임을 그리고, 돌려 보고, 공유합니다"),
		Long: a.t("Open a playground for all three games. It works offline, and only this computer can reach it.",
			"세 게임을 직접 그리고 돌려 볼 수 있는 페이지를 엽니다. 인터넷 없이 동작하고, 이 컴퓨터에서만 접속할 수 있습니다."),
		Example: "  gridsim serve\n  gridsim serve --port 8080 --no-open",
	}
	port := cmd.Flags().Int("port", defaultPort, a.t("listen on port `P`; 0 takes any free one", "`P`번 포트를 씁니다(0이면 빈 포트 아무거나)"))
	noOpen := cmd.Flags().Bool("no-open", false, a.t("do not open the browser", "브라우저를 열지 않습니다"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 0:
			return usageError(cmd, lang.F("one argument too many: %s. The game is chosen on the page", "인자가 너무 많습니다: %s. 게임은 페이지에서 고릅니다", lang.Quote(args[0])))
		case *port < 0 || *port > math.MaxUint16:
			return usageError(cmd, lang.T("--port takes 0 to 65535", "--port에는 0부터 65535까지 쓸 수 있습니다"))
		default:
			return a.serve(*port, !*noOpen)
		}
	}
	return cmd
}

func (a *app) serve(port int, open bool) error {
	ctx, stop := interruptContext()
	defer stop()
	s, err := server.Listen(port, a.lang)
	if err != nil {
		return err
	}
	a.say(lang.F("The playground is at %s (Ctrl-C stops it)", "브라우저에서 %s 주소를 여세요(끝내려면 Ctrl-C)", s.URL()))
	if err := a.out.Flush(); err != nil {
		return err
	}
	if open {
		go a.openBrowser(s.URL()) // some openers wait for the browser to close
	}
	return s.Serve(ctx)
}

func (a *app) openBrowser(url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(url) != nil {
		a.note(lang.T("no browser could be opened, so open the address yourself", "브라우저를 열지 못했습니다. 위 주소를 직접 열어 주세요"))
	}
}
