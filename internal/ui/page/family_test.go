package page_test

import (
	"fmt"
	"testing"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
)

func TestEachOfTheFamilyIsPickedPlayedAndTaught(t *testing.T) {
	b := openTab(t, serve(t))
	b.see(".family", "More problems")
	for _, kit := range games.Family() {
		id := kit.Identity().ID
		b.set(".family", id)
		b.click(`[data-view="play"]`)
		b.see(source, kit.(interface{ Random(uint64, int) judge.Input }).Random(0, 0).Text())
		b.seeAddress("game=" + id + "&step=")
		b.click(".editor .first")
		b.see(caption, "The start")
		b.click(".editor .forward")
		b.see(place, "1 /")
		b.look("family-" + id)
		b.click(`[data-view="learn"]`)
		for i, mistake := range kit.(judge.Catalogued).Catalogue() {
			b.click(fmt.Sprintf(`[data-mistake=%q]`, mistake.ID))
			b.see(".lesson h1", mistake.Summary().EN)
			b.see(".contrast", "The right output is")
			if i == 0 {
				b.look("family-learn-" + id)
			}
		}
	}
}

func TestAPastedInputOfTheFamilyIsShared(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.see(".family", "More problems")
		b.set(".family", "migration")
		b.see(".detail", "step")
		b.set(source, "2 10 50\r\n10 30\r\n200 100\r\n")
		b.see(".remarks", "line 3")
		b.set(source, "2 10 50\r\n10 30\r\n50 100\r\n")
		b.see(answer, "1|")
		b.eventually("true", func() string {
			b.click(".editor .last")
			return evaluate[string](b, `String(document.querySelector(".caption").textContent.includes("The answer is"))`)
		})
		b.seeAddress("step=3")
		link := evaluate[string](b, "location.href")
		evaluate[bool](b, "sessionStorage.clear(), true")
		b.navigate("about:blank")
		b.navigate(link)
		b.see(source, "50 100")
		b.see(caption, "The answer is 1")
	})
}
