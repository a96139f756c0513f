package page_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// chromium is a driver in which anything on the console fails the test.
type chromium struct {
	t   testing.TB
	ctx context.Context
}

func findChromium(t testing.TB) string {
	return findProgram(t, "chromium", "chromium-browser", "google-chrome", "chrome")
}

func openTab(t testing.TB, url string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := &tab{driver: chromium{t, ctx}, t: t, downloads: t.TempDir()}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !strings.Contains(fmt.Sprint(message), "ERR_CONNECTION_REFUSED") { // the browser's own word on a server that a test has stopped
				t.Errorf("on the console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		<-heard
	})
	if _, err := chromedp.Call(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	}); err != nil {
		t.Fatal(err)
	}
	b.resize(1366, 860)
	b.navigate(url)
	return b
}

func (c chromium) do(actions ...chromedp.Action[chromedp.Void]) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, time.Minute)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		c.t.Fatal(err)
	}
}

func (c chromium) navigate(url string) { c.do(chromedp.Navigate(url)) }
func (c chromium) reload()             { c.do(chromedp.Reload()) }
func (c chromium) resize(width, height int) {
	c.do(chromedp.EmulateViewport(int64(width), int64(height)))
}
func (c chromium) clickAt(x, y float64)        { c.do(chromedp.MouseClickXY(x, y)) }
func (c chromium) drag(x1, y1, x2, y2 float64) { c.do(chromedp.DragAndDropXY(x1, y1, x2, y2)) }
func (c chromium) keys(keys string)            { c.do(chromedp.KeyEvent(keys)) }
func (c chromium) control(key string) {
	c.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}

func (c chromium) run(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (c chromium) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.FullScreenshot(100))
}

func (c chromium) compose(stages ...string) {
	c.t.Helper()
	for _, stage := range stages {
		if _, err := chromedp.Call(c.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: stage, SelectionStart: 1, SelectionEnd: 1}); err != nil {
			c.t.Fatal(err)
		}
	}
	if _, err := chromedp.Call(c.ctx, input.InsertText, input.InsertTextParams{Text: stages[len(stages)-1]}); err != nil {
		c.t.Fatal(err)
	}
}
