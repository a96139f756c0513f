// Hang never answers, and starts a child that never ends either.
package main

import (
	"os"
	"os/exec"
	"time"
)

func main() {
	if len(os.Args) == 1 {
		if err := exec.Command(os.Args[0], "child").Start(); err != nil {
			panic(err)
		}
	}
	time.Sleep(time.Hour)
}
