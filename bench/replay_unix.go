//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/creack/pty"
)

// benchReplay times the real player on a pseudo-terminal.
func benchReplay(w *workshop) error {
	snake, err := w.write("snake", workload("snake", 1, 100))
	if err != nil {
		return err
	}
	fmt.Println("\n| Game | First screen | Jump to the end | Peak memory, as JSON |\n|---|--:|--:|--:|")
	for _, c := range []struct{ name, game, input string }{
		{"999 turns of 9 pieces", "newgame2", "testdata/cases/newgame2/ends-on-999.in"},
		{"100 × 100, about 20,000 steps", "pinball", snake},
	} {
		var opens, jumps []time.Duration
		for range 11 {
			open, jump, err := timePlayer(exec.Command(w.gridsim, "replay", c.game, c.input, "--lang", "en"))
			if err != nil {
				return err
			}
			opens, jumps = append(opens, open), append(jumps, jump)
		}
		slices.Sort(opens)
		slices.Sort(jumps)
		fmt.Printf("| %s | %d ms | %d ms | %s |\n", c.name, opens[5].Milliseconds(), jumps[5].Milliseconds(),
			w.peakMemory(job{c.input, []string{w.gridsim, "replay", c.game, "--format", "json"}}))
	}
	return nil
}

func timePlayer(cmd *exec.Cmd) (open, jump time.Duration, err error) {
	cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	began := time.Now()
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 120, Rows: 40})
	if err != nil {
		return 0, 0, err
	}
	defer terminal.Close()
	watchdog := time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() })
	defer func() {
		watchdog.Reset(0)
		_ = cmd.Wait()
	}()
	if err := await(terminal, "quit"); err != nil {
		return 0, 0, err
	}
	open = time.Since(began)
	if _, err := terminal.WriteString("G"); err != nil {
		return 0, 0, err
	}
	err = await(terminal, "game")
	return open, time.Since(began) - open, err
}

func await(terminal *os.File, text string) error {
	var seen []byte
	for chunk := make([]byte, 1<<16); !bytes.Contains(seen, []byte(text)); {
		n, err := terminal.Read(chunk)
		if err != nil {
			return fmt.Errorf("waiting for %q: %w", text, err)
		}
		seen = append(seen, chunk[:n]...)
	}
	return nil
}
