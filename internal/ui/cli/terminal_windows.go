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

// obeysEscapes asks the console for ANSI colours, which the old ones lack.
func obeysEscapes(terminal *os.File) bool {
	var mode uint32
	handle := windows.Handle(terminal.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
