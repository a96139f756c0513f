package page_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/server"
)

var shots = flag.String("shots", "", "save a screenshot of every view in `DIR`")

// tab is a real Chromium, in which anything on the console fails the test.
type tab struct {
	t         testing.TB
	ctx       context.Context
	downloads string
}

func findBrowser(t testing.TB) string {
	fixture.Need(t)
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	fixture.Missing(t, "Chromium")
	return ""
}

func openTab(t testing.TB, url string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b, messages, heard := &tab{t, ctx, t.TempDir()}, chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("on the console: %v", message)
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
	b.do(chromedp.EmulateViewport(1366, 860), chromedp.Navigate(url))
	return b
}

// serve starts a playground, and returns its address.
func serve(t testing.TB) string {
	t.Helper()
	s, err := server.Listen(0, lang.English)
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = s.Serve(t.Context()) }()
	return s.URL()
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(script, err)
	}
	return value
}

func (b *tab) eventually(want string, read func() string) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !strings.Contains(read(), want); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("want %q, got %.2000q", want, read())
		}
	}
}

// see waits until the visible elements that match a selector hold a text. Each is followed by a "|".
func (b *tab) see(selector, want string) {
	b.t.Helper()
	b.eventually(want, func() string {
		return evaluate[string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility())
			.map(e => (e.matches("textarea") ? e.value : e.textContent) + "|").join("")`, selector))
	})
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b *tab) keys(keys string, options ...chromedp.KeyOption) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, options...))
}

// cell returns the middle of a cell of the editor's board, in the window.
func (b *tab) cell(row, col int) (x, y float64) {
	b.t.Helper()
	at := evaluate[[2]float64](b, fmt.Sprintf(`(() => {
		const box = document.querySelector(".editor .surface").getBoundingClientRect();
		const cell = (box.width - 42) / document.querySelector(".size").value;
		return [box.left + 28 + (%d - 0.5) * cell, box.top + 28 + (%d - 0.5) * cell];
	})()`, col, row))
	return at[0], at[1]
}

func (b *tab) clickCell(row, col int) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.cell(row, col)))
}

// set gives a field a value, as a paste would.
func (b *tab) set(selector, value string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`(field => {
		field.value = %q;
		return ["input", "change"].every(name => field.dispatchEvent(new Event(name)));
	})(document.querySelector(%q))`, value, selector))
}

func (b *tab) downloaded(name, want string) {
	b.t.Helper()
	b.eventually(want, func() string {
		data, _ := os.ReadFile(filepath.Join(b.downloads, name))
		return string(data)
	})
}

// look checks that nothing sticks out of the window, and saves a screenshot if asked to.
func (b *tab) look(name string) {
	b.t.Helper()
	if extra := evaluate[int](b, `new Promise(done => setTimeout(() => done(document.documentElement.scrollWidth - innerWidth), 300))`); extra > 0 {
		b.t.Errorf("%s is %d pixels too wide", name, extra)
	}
	if *shots == "" {
		return
	}
	picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	if err == nil {
		err = os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o600)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
