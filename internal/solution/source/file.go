// Package source reads a solution file, and makes of it a copy that runs here. It
// keeps the text as bytes: what they mean beyond ASCII is the compiler's business.
package source

import (
	"bytes"
	"io"
	"os"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Language is a programming language.
type Language uint8

// The languages.
const (
	C Language = iota
	CPP
	Java
	Python
	JavaScript
	Go
	Kotlin
	Rust
)

// File is a solution as the user keeps it.
type File struct {
	Path     string
	Language Language
	Text     string
	// Mark is the byte order mark that stands before Text on disk.
	Mark string
	// Wide says that the file is UTF-16, so that its bytes are not those of Text.
	Wide bool
}

const mostBytes = 1 << 20

// Read opens a solution.
func Read(path string, language Language) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > mostBytes {
		return nil, lang.Errorf("this is over 1 MiB, too large for a source file. To test a built program, put -- before it",
			"소스 파일이라기에는 너무 큽니다(1 MiB 초과). 빌드한 프로그램을 테스트하려면 앞에 --를 붙이세요")
	}
	text, err := io.ReadAll(lang.Decoded(bytes.NewReader(raw)))
	f := &File{Path: path, Language: language, Text: string(text)}
	if mark, kept := bytes.CutSuffix(raw, text); kept {
		f.Mark = string(mark)
	} else {
		f.Wide = true
	}
	return f, err
}

// Span is a range of bytes.
type Span struct{ From, To int }

// LineOf returns the line of an offset in a text, from 1.
func LineOf(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// Lines returns those of the text. The break that ends the last begins no further one.
func (f *File) Lines() []string {
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(f.Text, "\r\n", "\n"), "\n"), "\n")
}
