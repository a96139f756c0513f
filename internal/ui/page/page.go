// Package page is what runs in a browser: the playground's files, and pages
// that stand alone. Its scripts play traces, and know no rule of any game.
package page

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/render"
)

//go:embed web/*.js web/*/*.js web/*.css web/shell.html
var web embed.FS

// Files returns the scripts and styles that the Playground links to.
func Files() fs.FS {
	files, _ := fs.Sub(web, "web") // the name is valid
	return files
}

// Playground returns the page that serve opens.
func Playground(l lang.Lang) string {
	return shell(l, `<link rel="stylesheet" href="style.css">
<link rel="stylesheet" href="playground.css">
<script type="module" src="playground/main.js"></script>`)
}

func shell(l lang.Lang, head string) string {
	return strings.NewReplacer("{lang}", string(l), "{head}", head).Replace(read("web/shell.html"))
}

func read(name string) string {
	text, err := web.ReadFile(name)
	if err != nil {
		panic(err) // the files are built in
	}
	return string(text)
}

// content is what a page that stands alone shows: a replay or reports.
type content struct {
	Version int               `json:"version"`
	Replay  *replay           `json:"replay,omitempty"`
	Reports []reportView      `json:"reports,omitempty"`
	Class   *classView        `json:"class,omitempty"`
	Traces  []json.RawMessage `json:"traces,omitempty"`
}

type replay struct {
	Trace     *trace.Trace `json:"trace"`
	Step      int          `json:"step"`
	Pace      int64        `json:"pace"` // in milliseconds
	ZeroBased bool         `json:"zeroBased"`
}

// WriteReplay writes a page that plays a whole trace, opened at the clip's first scene.
func WriteReplay(w io.Writer, clip render.Clip) error {
	return writeAlone(w, clip.Voice.Lang, content{Replay: &replay{clip.Line.Trace, clip.From, clip.Pace.Milliseconds(), clip.Voice.ZeroBased}})
}

// writeAlone writes one file that needs no other. An import map holds the modules as they are.
func writeAlone(w io.Writer, l lang.Lang, c content) error {
	imports := map[string]string{}
	names, err := fs.Glob(web, "web/*.js")
	if err != nil {
		return err
	}
	for _, name := range names {
		source := strings.ReplaceAll(read(name), ` from "./`, ` from "gridsim/`) // a data URL has no folder to be relative to
		imports["gridsim/"+path.Base(name)] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(source))
	}
	importMap, err := json.Marshal(map[string]any{"imports": imports})
	if err != nil {
		return err
	}
	c.Version = 2
	data, err := json.Marshal(c) // it escapes <, so no text can close the script
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, shell(l,
		`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:">
<style>`+read("web/style.css")+`</style>
<script type="application/json" id="content">`+string(data)+`</script>
<script type="importmap">`+string(importMap)+`</script>
<script type="module">import "gridsim/alone.js";</script>`))
	return err
}
