package main

import "fmt"

func benchReplay(*workshop) error {
	fmt.Println("\nThe player is timed on a Unix pseudo-terminal, so not here.")
	return nil
}
