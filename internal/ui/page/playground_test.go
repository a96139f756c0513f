package page_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
)

const (
	answer  = ".answer output"
	caption = ".caption"
	place   = ".place"
	source  = "textarea"
)

func TestEditingPinball(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.see(caption, "No start scores more")
		b.look("pinball")
		b.click(".heat")
		b.clickCell(4, 4)
		b.see(".detail", "Your ball, from (4,4)")
		b.see(caption, "ended the game")
		b.look("heat")

		b.set(source, "1\n3\n0 0 0\n0 0 0\n0 0 0\n")
		b.see(answer, "1|")
		b.see(".remarks", "the judge would not give this input")
		b.click(`[data-tool="3"]`)
		b.clickCell(1, 3)
		b.see(source, "3\n0 0 3\n")
		b.see(answer, "3|")

		b.click(`[data-tool="5"]`)
		x1, y1 := b.cell(3, 1)
		x2, y2 := b.cell(3, 3)
		b.drag(x1, y1, x2, y2)
		b.see(source, "\n5 5 5\n")
		b.control("z") // the whole drag at once
		b.see(source, "0 0 3\n0 0 0\n0 0 0\n")

		b.click(`[data-tool="wormhole"]`)
		b.focus(".editor .surface")
		b.keys(kb.Enter + kb.ArrowDown + kb.ArrowRight + kb.Enter)
		b.see(source, "6 0 3\n0 6 0\n")
		b.set(".size", "1") // the twin goes, and so the pair does
		b.see(source, "1\n1\n0\n|")
		b.click(".undo")
		b.see(source, "6 0 3\n0 6 0\n")

		b.set(".examples", "The largest: 100 × 100")
		b.see(source, "1\n100\n")
		b.see(caption, "ended the game")
		b.look("largest")
		b.click(".editor .plus")
		b.click(".editor .plus")
		b.click(".editor .back")
		b.look("largest-zoomed")
	})
}

// The playground also loads the report's styles, where a class of the same name would reshape its cards.
func TestCardsArePaddedAlike(t *testing.T) {
	b := openTab(t, serve(t))
	b.see(caption, "No start scores more")
	paddings := evaluate[[]string](b, `[...new Set([...document.querySelectorAll(".card")]
		.filter(card => card.checkVisibility()).map(card => getComputedStyle(card).paddingLeft))]`)
	if len(paddings) != 1 {
		t.Errorf("the cards' left paddings are %v, want one value", paddings)
	}
}

func TestEditingAndPlayingANewGame(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, b *tab) {
		b.click(`[data-game="newgame2"]`)
		b.see(place, "0 / 27")
		b.click(".editor .forward")
		b.see(caption, "Turn 1, piece 1")
		b.keys(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
		b.see("[aria-current=step]", "Turn 1, piece 2")
		b.set(".editor [type=range]", "19")
		b.see(".stacks", "Stacks, bottom first")
		b.look("newgame2")
		b.click(".language")
		b.click(".theme")
		b.see(caption, "4턴, 4번 말")
		b.look("newgame2-korean-dark")
		if english := evaluate[string](b, `document.body.innerText.match(/[a-z]{2,} [a-z]{2,}.*/)?.[0] ?? ""`); english != "" {
			t.Errorf("not in Korean: %s", english)
		}
		b.resize(390, 740)
		b.look("narrow")
		b.resize(1366, 860)
		b.click(".language")
		b.keys("++++")
		b.click(".editor .play")
		b.see(caption, "The answer is 6")

		b.clickCell(1, 1)
		b.see(place, "0 / 27") // the first click only goes back to the start
		b.clickCell(1, 1)
		b.see(source, "5 6\n")
		b.clickCell(1, 1)
		b.see(source, "\n1 1 4\n")
		b.click(`[data-tool="move"]`)
		b.clickCell(1, 1)
		b.clickCell(5, 1)
		b.see(source, "\n1 1 4\n3 2 1\n3 5 1\n4 1 2\n5 4 3\n5 1 4\n")
		b.click(`[data-tool="remove"]`)
		b.clickCell(2, 2)
		b.see(".toast", "no piece starts on (2,2)")
		b.click(".random")
		b.see(".detail", "A stack reaches 4")
	})
}

func TestBadAndOddInput(t *testing.T) {
	b := openTab(t, serve(t))
	b.see(caption, "ended the game")
	b.set(source, "1\n3\n0 0 0\n0 <b>x</b> 0\n0 0 0\n")
	b.see(".remarks", `line 4: expected`)
	b.see(".remarks", `<b>x</b>`)
	b.see(answer, "–")
	if top := evaluate[string](b, `document.querySelector(".faulty-line").style.top`); top != "60px" {
		t.Errorf("the fourth line is marked at %s", top)
	}
	b.look("bad-paste")
	b.set(source, games.Find("newgame2").(game.Editor).Examples()[0].Input)
	b.see(".remarks", "This input fits newgame2")

	// "예제" in CP949, then CRLF and tabs.
	b.drop(`[new Uint8Array([0xbf, 0xb9, 0xc1, 0xa6]), "\r\n1\r\n2\r\n0\t3\r\n0 0"]`)
	b.see(source, "\n1\n2\n0\t3")
	b.see(answer, "3|")
}

func TestSharing(t *testing.T) {
	url := serve(t)
	b := openTab(t, url)
	b.see(caption, "ended the game")
	b.set(source, "2\n1\n0\n2\n0 3\n0 0\n")
	b.see("label", "Case")
	b.set(".case", "2")
	b.see(answer, "3|")
	b.clickCell(2, 1)
	b.see(caption, "The best start scores 3")
	b.click(".editor .back")
	b.seeAddress("case=2&start=2%2C1%2Cup&step=3&")
	b.reload()
	b.see(".detail", "Your ball, from (2,1)")
	b.see(place, "3 / 4")

	for format, want := range map[string]string{"txt": "0 3\n", "svg": "</svg>", "gif": "GIF89a", "html": "</html>"} {
		b.click(`[data-format="` + format + `"]`)
		b.downloaded("pinball."+format, want)
	}

	// Every version of the address must keep opening.
	link, err := os.ReadFile(filepath.Join(fixture.Root(t), "testdata", "released", "link-v1.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for fragment, want := range map[string][2]string{
		string(link): {caption, "Turn 1, piece 3"}, string(link[:len(link)-9]): {".toast", "damaged"}, "#v=2&x": {".toast", "newer gridsim"},
	} {
		b.navigate("about:blank")
		b.navigate(url + fragment)
		b.see(want[0], want[1])
	}
}

func TestLearning(t *testing.T) {
	pictured := strings.Fields("no-red-after-bounce edge-cell-skipped plays-turn-1001 no-turn-limit wormhole-scores missing-line-break")
	b := openTab(t, serve(t))
	b.click(`[data-view="learn"]`)
	for _, kit := range games.Drawn {
		b.click(fmt.Sprintf(`[data-game=%q]`, kit.Identity().ID))
		b.see(".mistakes h2", fmt.Sprint(len(kit.(judge.Catalogued).Catalogue())))
		b.see(".bar strong", "By the rules|With the mistake|") // it opens on two games that part
		b.look("learn-" + kit.Identity().ID)
		for _, mistake := range kit.(judge.Catalogued).Catalogue() {
			b.click(fmt.Sprintf(`[data-mistake=%q]`, mistake.ID))
			b.see(".lesson h1", mistake.Summary().EN)
			b.see(".contrast", "The right output is")
			if slices.Contains(pictured, mistake.ID) {
				b.look("learn-" + mistake.ID)
			}
		}
	}
	b.click(`[data-mistake="red-ignored"]`)
	b.see(".contrast", "The games part on turn 2")
	b.see(".bar strong", "By the rules|With the mistake|")
	b.click(".learn .first")
	b.see(caption, "The start")
	b.click(".learn .parting")
	b.see(caption, "is red")
	b.click(`[data-mistake="plays-turn-1001"]`)
	b.see(".contrast", "The program plays on")
	b.eventually("1", func() string {
		return evaluate[string](b, `String([...document.querySelectorAll(".learn .surface")].filter(e => e.checkVisibility()).length)`)
	})
	b.activate(".own")
	b.see(".lesson", "your input would not catch it")
	b.activate(".own")
	b.eventually("false", func() string {
		return evaluate[string](b, `String(document.querySelector(".lesson").innerText.includes("your input would not catch it"))`)
	})
	b.click(".edit")
	b.see(answer, "-1")
	b.click(`[data-view="rules"]`)
	b.see(".rules", "not at the bottom")
	b.look("rules")
	b.resize(390, 740)
	b.look("rules-narrow")
	if evaluate[bool](b, `(e => e.scrollWidth > e.clientWidth)(document.querySelector(".rules pre"))`) {
		t.Error("the rules are cut off")
	}
}

func TestStartingFromNothing(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.click(`[data-game="newgame2"]`)
		b.see(place, "0 / 27")
		b.set(source, "")
		b.see(".detail", "no pieces yet")
		b.look("empty")
		b.set(".size", "4")
		b.see(source, "4 0\n0 0 0 0\n")
		b.clickCell(2, 3)
		b.see(source, "0 0 0 0\n2 3 1\n")
		b.click(`[data-tool="remove"]`)
		b.clickCell(2, 3)
		b.see(source, "4 0\n")
		b.set(".examples", "An empty board")
		b.see(source, "5 0\n")
	})
}

func TestThereIsOneHistoryWhereverTheFocusIs(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, b *tab) {
		undo := func() { b.control("z") }
		const whole = "0 0 0 1 0 0 4\n|"
		b.see(source, whole)
		b.see(caption, "ended the game")
		b.focus(".size")
		b.keys(kb.End + kb.Backspace + "5" + kb.Enter)
		b.see(source, "1\n5\n")
		undo()
		b.see(source, whole)
		b.focus(source)
		b.see(caption, "ended the game")
		if size := evaluate[string](b, `document.querySelector(".size").value`); size != "7" {
			t.Error("N is", size)
		}
		b.control(kb.End)
		b.keys("end")
		b.control(kb.Home)
		b.keys("top" + kb.Enter)
		b.see(source, "top\n1\n7\n")
		undo()
		b.see(source, "4\nend|")
		b.eventually("true", func() string {
			return evaluate[string](b, `String(document.querySelector("textarea").value.startsWith("1"))`)
		})
		b.focus(".examples")
		undo()
		b.see(source, whole)
	})
}

func TestDraftsOutliveAReloadAndBackStaysOnTheSite(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.see(caption, "ended the game")
		b.set(source, "1\n2\n0 3\n0 0\n")
		b.seeAddress("step=6")
		b.click(`[data-game="newgame2"]`)
		b.seeAddress("game=newgame2")
		b.reload()
		b.see(place, "0 / 27")
		b.click(`[data-game="pinball"]`)
		b.see(source, "1\n2\n0 3\n")
		b.seeAddress("game=pinball")
		b.click(`[data-view="rules"]`)
		b.seeAddress("view=rules")
		b.back()
		b.see(answer, "3|")
		b.back()
		b.see(place, "0 / 27")
	})
}

func TestAWriteThatIsPendingLeavesTheEntryThatBackHasReached(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.see(caption, "ended the game")
		b.seeAddress("game=pinball")
		b.click(`[data-game="newgame2"]`)
		b.see(place, "0 / 27")
		b.seeAddress("game=newgame2")
		// On a busy machine the page hears of Back some time after the address has changed.
		evaluate[bool](b, `(() => {
			addEventListener("popstate", () => document.querySelector('[data-view="play"]').click(), {once: true});
			addEventListener("hashchange", event => {
				event.stopImmediatePropagation();
				setTimeout(() => dispatchEvent(new Event("hashchange")), 500);
			}, {capture: true, once: true});
			return true;
		})()`)
		b.back()
		b.see(`[data-game="pinball"][aria-pressed="true"]`, "|")
	})
}

// BenchmarkEdit times a click on a 100 × 100 board, until the frame after the new answer.
func BenchmarkEdit(b *testing.B) {
	page := openTab(b, serve(b))
	page.see(caption, "ended the game")
	page.set(".examples", "The largest: 100 × 100")
	page.see(source, "1\n100\n")
	page.click(`[data-tool="3"]`)
	evaluate[bool](page, `(() => {
		let began;
		addEventListener("pointerdown", event => began = event.timeStamp, true);
		window.answered = () => new Promise(done => new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => done(performance.now() - began))))
			.observe(document.querySelector(".answer output"), {childList: true}));
		return true;
	})()`)
	total, edits := 0.0, 0
	for ; b.Loop(); edits++ {
		page.see(caption, "ended the game")
		evaluate[bool](page, `window.took = answered(), true`)
		page.clickCell(1+edits*7%100, 1+edits*13%97)
		total += evaluate[float64](page, "took")
	}
	b.ReportMetric(total/float64(edits), "ms/answer")
	b.ReportMetric(0, "ns/op")
}
