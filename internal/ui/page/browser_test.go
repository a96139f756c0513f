package page_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/server"
)

var shots = flag.String("shots", "", "save a screenshot of every view in `DIR`")

// driver is a real browser.
type driver interface {
	navigate(url string)
	reload()
	resize(width, height int)
	clickAt(x, y float64)
	drag(x1, y1, x2, y2 float64)
	keys(keys string)
	// control presses a key with Ctrl held.
	control(key string)
	// compose types one syllable as an input method does, through its stages.
	compose(stages ...string)
	// run returns the string that a script gives, or promises.
	run(script string) (string, error)
	screenshot() ([]byte, error)
}

type tab struct {
	driver
	t         testing.TB
	downloads string
}

func findProgram(t testing.TB, names ...string) string {
	fixture.Need(t)
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	fixture.Missing(t, names[0])
	return ""
}

// inEachBrowser runs a test on a new playground.
func inEachBrowser(t *testing.T, test func(*testing.T, *tab)) {
	t.Run("Chromium", func(t *testing.T) { test(t, openTab(t, serve(t))) })
	t.Run("Firefox", func(t *testing.T) { test(t, openFirefox(t, serve(t))) })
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

func evaluate[T any](b *tab, script string) (value T) {
	b.t.Helper()
	text, err := b.run("Promise.resolve((" + script + ")).then(JSON.stringify)")
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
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

// click waits until the first element that matches a selector is in view.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.see(selector, "|")
	at := evaluate[[2]float64](b, fmt.Sprintf(`(target => {
		target.scrollIntoView({block: "nearest"});
		const box = target.getBoundingClientRect();
		return [box.left + box.width / 2, box.top + box.height / 2];
	})([...document.querySelectorAll(%q)].find(e => e.checkVisibility()))`, selector))
	b.clickAt(at[0], at[1])
}

// activate is click for a control that an answer on its way may move from under the pointer.
func (b *tab) activate(selector string) {
	b.t.Helper()
	b.see(selector, "|")
	evaluate[bool](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => e.checkVisibility()).click(), true`, selector))
}

func (b *tab) focus(selector string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`document.querySelector(%q).focus(), true`, selector))
}

// seeAddress waits until the address holds a text.
func (b *tab) seeAddress(want string) {
	b.t.Helper()
	b.eventually(want, func() string { return evaluate[string](b, "location.hash") })
}

func (b *tab) back() { evaluate[bool](b, "history.back(), true") }

// drop lets a file fall on the page. Its contents are a list for the constructor of a Blob.
func (b *tab) drop(contents string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`(dataTransfer => {
		dataTransfer.items.add(new File(%s, "in.txt"));
		return dispatchEvent(new DragEvent("drop", {dataTransfer}));
	})(new DataTransfer())`, contents))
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
	b.clickAt(b.cell(row, col))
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
	picture, err := b.screenshot()
	if err == nil {
		err = os.WriteFile(filepath.Join(*shots, name+filepath.Ext(strings.ReplaceAll(b.t.Name(), "/", "."))+".png"), picture, 0o600)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
