//go:build unix

package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// discardTypedAhead swallows the lines that were pasted after the input, or
// after a fault in it, which the shell would otherwise run as commands.
func discardTypedAhead(terminal *os.File) {
	const quietMilliseconds = 30
	waiting := []unix.PollFd{{Fd: int32(terminal.Fd()), Events: unix.POLLIN}}
	line := make([]byte, 4096)
	for {
		if n, err := unix.Poll(waiting, quietMilliseconds); n == 0 || err != nil || waiting[0].Revents != unix.POLLIN {
			return
		}
		if _, err := terminal.Read(line); err != nil {
			return
		}
	}
}

func obeysEscapes(*os.File) bool { return true }
