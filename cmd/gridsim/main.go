// Gridsim solves, replays and tests solutions of the pinball and New Game
// simulation problems. Run "gridsim --help" for its commands.
package main

import (
	"os"

	"example.com/gridsim/internal/ui/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:])) }
