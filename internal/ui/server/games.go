package server

import (
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// playable is a game that can be drawn, replayed and learnt from.
type playable interface {
	game.Game
	game.Editor
	game.Replayer
	judge.Catalogued
}

// listing is all that the page knows of one.
type listing struct {
	ID       string         `json:"id"`
	Title    lang.Text      `json:"title"`
	Source   string         `json:"source"`
	Rules    lang.Text      `json:"rules"`
	Tools    []game.Tool    `json:"tools"`
	Examples []game.Example `json:"examples"`
	Mistakes []mistake      `json:"mistakes"`
}

type mistake struct {
	ID       string    `json:"id"`
	Summary  lang.Text `json:"summary"`
	Rule     lang.Text `json:"rule"`
	Advice   lang.Text `json:"advice"`
	Featured bool      `json:"featured,omitempty"`
}

func listGames() (list []listing) {
	for _, each := range games.All() {
		kit, ok := each.(playable)
		if !ok {
			continue
		}
		id := kit.Identity()
		g := listing{ID: id.ID, Title: id.Title, Source: id.Source(), Rules: kit.Rules(), Tools: kit.Tools(), Examples: kit.Examples()}
		for _, m := range kit.Catalogue() {
			g.Mistakes = append(g.Mistakes, mistake{m.ID, m.Summary(), m.RuleLine(), lang.Join(" ", m.AdviceLine(), m.Caveat()), m.Featured})
		}
		list = append(list, g)
	}
	return list
}
