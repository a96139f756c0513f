// Package newgame plays and solves 새로운 게임 2 and 새로운 게임, problems 17837
// and 17780 of the Baekjoon Online Judge.
//
// Numbered pieces stand on a square board of white, red and blue cells. In each
// turn they move in order, one cell each, carrying the pieces above them. Red
// reverses the order of what arrives; blue and the edge turn the mover round.
// The game ends the moment that a cell holds four pieces, and the problem asks
// on which turn.
//
// [Game.Play] gives the moves one by one, [Game.Answer] the judge's number, and
// [Game.Solve] also what lies behind a -1. Rows, columns, pieces and turns count from 1.
package newgame
