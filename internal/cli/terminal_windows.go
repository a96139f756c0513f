package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// discardTypedAhead swallows the lines that were pasted after the input, or
// after a fault in it, which the shell would otherwise run as commands.
func discardTypedAhead(terminal *os.File) {
	_ = windows.FlushConsoleInputBuffer(windows.Handle(terminal.Fd()))
}
