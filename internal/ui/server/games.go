package server

import (
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// game is all that the page knows of one.
type game struct {
	ID       string          `json:"id"`
	Title    lang.Text       `json:"title"`
	Source   string          `json:"source"`
	Rules    lang.Text       `json:"rules"`
	Tools    []judge.Tool    `json:"tools"`
	Examples []judge.Example `json:"examples"`
	Mistakes []mistake       `json:"mistakes"`
}

type mistake struct {
	ID      string    `json:"id"`
	Summary lang.Text `json:"summary"`
	Rule    lang.Text `json:"rule"`
	Advice  lang.Text `json:"advice"`
}

func listGames() (list []game) {
	for _, kit := range games.All {
		id := kit.Identity()
		g := game{ID: id.ID, Title: id.Title, Source: id.Source(), Rules: kit.Rules(), Tools: kit.Tools(), Examples: kit.Examples()}
		for _, m := range kit.Catalogue() {
			g.Mistakes = append(g.Mistakes, mistake{m.ID, m.Summary(), m.RuleLine(), lang.Join(" ", m.AdviceLine(), m.Caveat())})
		}
		list = append(list, g)
	}
	return list
}
