// Package pinball plays and solves 핀볼 게임, SW Expert Academy problem 5650.
//
// A ball starts on an empty cell of a square [Board] and moves a cell at a time.
// Blocks and the wall turn it and score 1 each, a wormhole puts it on its twin,
// and the game ends when it enters a black hole or its own start cell. The
// problem asks for the highest score over all starts.
//
// [Board.Play] follows one ball step by step. [Board.Solve] finds the best start
// in time proportional to the number of cells, and [SolveAll] does so for a whole
// judge input. Rows and columns count from 1, from the top left.
package pinball
