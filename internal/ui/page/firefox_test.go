package page_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefox is a driver that speaks WebDriver BiDi, since Firefox does not speak Chromium's protocol.
type firefox struct {
	t       testing.TB
	socket  *websocket.Conn
	context string
}

type object = map[string]any

func openFirefox(t testing.TB, url string) *tab {
	t.Helper()
	path := findProgram(t, "firefox-esr", "firefox")
	profile, err := os.MkdirTemp("", "firefox") // its other processes may still write there when the test ends
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	said, _ := cmd.StderrPipe() // Start reports the same
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = os.RemoveAll(profile)
	})
	address, listens := "", false
	for lines := bufio.NewScanner(said); !listens && lines.Scan(); {
		address, listens = strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on ")
	}
	socket, _, err := websocket.Dial(t.Context(), address+"/session", nil)
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	f := &firefox{t: t, socket: socket}
	f.call("session.new", object{"capabilities": object{}}, nil)
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
	var created struct{ Context string }
	f.call("browsingContext.create", object{"type": "tab"}, &created)
	f.context = created.Context
	f.resize(1366, 860)
	f.navigate(url)
	return &tab{driver: f, t: t}
}

// call fails the test on an error, and on anything that reaches the console meanwhile.
func (f *firefox) call(method string, params object, result any) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), 2*time.Minute)
	defer cancel()
	err := wsjson.Write(ctx, f.socket, object{"id": 1, "method": method, "params": params})
	for err == nil {
		var reply struct {
			Type, Message  string
			Result, Params json.RawMessage
		}
		err = wsjson.Read(ctx, f.socket, &reply)
		switch {
		case reply.Type == "event":
			f.t.Errorf("on the console: %s", reply.Params)
		case reply.Type == "error":
			err = errors.New(reply.Message)
		case reply.Type == "success" && (result == nil || json.Unmarshal(reply.Result, result) == nil):
			return
		}
	}
	f.t.Fatal(method, err)
}

func (f *firefox) navigate(url string) {
	f.call("browsingContext.navigate", object{"context": f.context, "url": url, "wait": "complete"}, nil)
}

func (f *firefox) reload() {
	f.call("browsingContext.reload", object{"context": f.context, "wait": "complete"}, nil)
}

func (f *firefox) resize(width, height int) {
	f.call("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": width, "height": height}}, nil)
}

func (f *firefox) run(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	f.call("script.evaluate", object{"expression": script, "target": object{"context": f.context}, "awaitPromise": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		return "", errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, nil
}

func (f *firefox) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	f.call("browsingContext.captureScreenshot", object{"context": f.context, "origin": "document"}, &picture)
	return picture.Data, nil
}

func (f *firefox) perform(device string, actions ...object) {
	f.call("input.performActions", object{"context": f.context, "actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (f *firefox) clickAt(x, y float64) { f.drag(x, y, x, y) }

func (f *firefox) drag(x1, y1, x2, y2 float64) {
	f.perform("pointer",
		object{"type": "pointerMove", "x": int(x1), "y": int(y1)}, object{"type": "pointerDown", "button": 0},
		object{"type": "pointerMove", "x": int(x2), "y": int(y2)}, object{"type": "pointerUp", "button": 0})
}

func strokes(keys string) (actions []object) {
	named := strings.NewReplacer(kb.Backspace, "\uE003", kb.Enter, "\uE006", kb.End, "\uE010", kb.Home, "\uE011",
		kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015")
	for _, key := range named.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return actions
}

func (f *firefox) keys(keys string) { f.perform("key", strokes(keys)...) }

func (f *firefox) control(key string) {
	const control = "\uE009"
	pressed := strokes(key)
	f.perform("key", object{"type": "keyDown", "value": control}, pressed[0], pressed[1], object{"type": "keyUp", "value": control})
}

// compose types the finished syllable: the protocol has no input method.
func (f *firefox) compose(stages ...string) { f.keys(stages[len(stages)-1]) }
