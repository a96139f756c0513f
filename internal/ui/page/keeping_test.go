package page_test

import (
	"bytes"
	"context"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/server"
)

const small = "1\n2\n0 3\n0 0\n"

func TestBackChangesNoDrawing(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.seeAddress("step=")
		b.click(`[data-view="rules"]`)
		b.seeAddress("view=rules")
		b.click(`[data-view="play"]`)
		b.set(source, small)
		b.seeAddress("game=pinball&step=6")
		_, drawing, _ := strings.Cut(evaluate[string](b, "location.hash"), "&input=")
		b.back()
		b.see(".rules", "wormhole")
		b.seeAddress("&input=" + drawing)
		b.reload()
		b.click(`[data-view="play"]`)
		b.see(source, small)
	})
}

func TestALinkStillOpensItsOwnInputAndCanBeUndone(t *testing.T) {
	b := openTab(t, serve(t))
	b.seeAddress("step=")
	link := evaluate[string](b, "location.href")
	b.set(source, small)
	b.seeAddress("step=6")
	b.navigate("about:blank")
	b.navigate(link)
	b.see(source, "1\n7\n")
	b.click(".undo")
	b.see(source, small)
}

func TestEachGameKeepsItsStartItsStepAndItsUndos(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.see(caption, "ended the game")
		b.set(source, small)
		b.see(answer, "3|")
		b.clickCell(2, 1)
		b.seeAddress("start=2%2C1%2Cup&step=4")
		b.click(".editor .back")
		b.seeAddress("step=3")
		for _, leave := range []func(){func() { b.control("z") }, b.reload} {
			b.click(`[data-game="newgame2"]`)
			b.seeAddress("game=newgame2")
			leave()
			b.see(place, "0 / 27")
			b.see(".undo:disabled", "|")
			b.click(`[data-game="pinball"]`)
			b.see(".detail", "Your ball, from (2,1)")
			b.see(place, "3 / 4")
		}
	})
}

func TestWhatIsReplacedOrRemovedIsAnnounced(t *testing.T) {
	b := openTab(t, serve(t))
	b.see(caption, "ended the game")
	b.set(source, "1\n6\n"+strings.Repeat("0 0 0 0 0 0\n", 6))
	b.click(`[data-view="learn"]`)
	b.click(`[data-mistake="wall-scores-nothing"]`)
	b.activate(".own")
	b.see(".lesson pre", "1\n6\n")
	b.drop(`["1\n5\n", "0 0 0 0 0\n".repeat(4), "0 0 0 0 -1"]`)
	b.see(".toast", "in.txt is now your input")
	b.see(".lesson pre", "1\n5\n")

	b.click(`[data-view="play"]`)
	b.set(".size", "1")
	b.see(".toast", "no room for 1 filled cell.")
	b.click(`[data-game="newgame2"]`)
	b.see(place, "0 / 27")
	b.set(".size", "4")
	b.see(".toast", "no room for 3 pieces. Ctrl+Z undoes this.")
}

func TestAGIFBeginsAtTheCurrentStep(t *testing.T) {
	b := openTab(t, serve(t))
	b.click(`[data-game="newgame2"]`)
	b.see(place, "0 / 27")
	b.set(".editor [type=range]", "25")
	b.click(`[data-format="gif"]`)
	b.downloaded("newgame2.gif", "GIF89a")
	data, _ := os.ReadFile(filepath.Join(b.downloads, "newgame2.gif")) // it has just been read
	if animation, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(animation.Image) >= 27 {
		t.Error(err, len(animation.Image))
	}
	b.see(".toast", "steps 25 to 27 of 27")
}

func TestAFaultIsBlamedOnTheInputOnlyIfItIsTheInputs(t *testing.T) {
	s, err := server.Listen(0, lang.English)
	if err != nil {
		t.Fatal(err)
	}
	serving, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(serving) }()
	b := openTab(t, s.URL())
	b.seeAddress("step=")
	b.set(source, "1\n2\nx")
	b.see(".detail", "Mend the input")
	b.reload()
	b.see(".detail", "Mend the input")
	b.look("reloaded-bad-input")
	if evaluate[bool](b, `[".size", ".editor .player"].some(selector => document.querySelector(selector).checkVisibility())`) {
		t.Error("there is an N or a player for no game")
	}
	stop()
	<-stopped
	b.set(source, small)
	b.see(".detail", "until gridsim serve runs again")
}

func TestTypingHangul(t *testing.T) {
	inEachBrowser(t, func(_ *testing.T, b *tab) {
		b.see(caption, "ended the game")
		b.set(source, small)
		b.see(answer, "3|")
		b.focus(source)
		b.control(kb.Home)
		b.compose("ㅇ", "예")
		b.compose("ㅈ", "제")
		b.keys(kb.Enter)
		b.see(source, "예제\n"+small)
		b.see(".remarks", "line 1")
		b.see(answer, "3|")
		evaluate[bool](b, `dispatchEvent(new KeyboardEvent("keydown", {key: "ㅋ", code: "KeyZ", ctrlKey: true}))`)
		b.see(".redo:enabled", "|")
	})
}
