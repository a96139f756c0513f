// Package maker turns a testlib validator into a maker of inputs. Built against this package's
// header in place of testlib.h, the validator makes up each value that it would have read.
package maker

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
)

//go:embed header/*.h
var parts embed.FS

// Header returns the text that stands in for testlib.h.
func Header() string {
	var text strings.Builder
	names, _ := fs.Glob(parts, "header/*.h") // the files are built in
	for _, name := range names {
		part, _ := parts.ReadFile(name)
		text.Write(part)
	}
	return text.String()
}

// Program is a validator that was built against the Header.
type Program interface {
	Call(ctx context.Context, input string, limit time.Duration, files map[string]string, args ...string) (process.Result, error)
}

// Maker makes inputs that pass the validator's own checks. The real validator must still be asked.
type Maker struct {
	Program Program
	// strict is set once the validator has crashed or hung for going on past a failed check.
	strict atomic.Bool
}

// Made is an input with its outline.
type Made struct {
	choice.Outline
	Text string
}

// Small returns up to n inputs of every shape. Seed 0 gives the smallest first.
func (m *Maker) Small(ctx context.Context, seed uint64, n int) []Made {
	return m.ask(ctx, time.Second, "", "small", fmt.Sprint(seed), fmt.Sprint(n))
}

// Large reports false if it finds no legal input for a recipe.
func (m *Maker) Large(ctx context.Context, r choice.Recipe) (Made, bool) {
	args := []string{"large", fmt.Sprint(r.Seed), fmt.Sprint(r.Shape), fmt.Sprint(r.Share)}
	for _, tweak := range r.Tweaks {
		args = append(args, fmt.Sprint(tweak))
	}
	return only(m.ask(ctx, 3*time.Second, "", args...))
}

// Outline names the parts of a legal input.
func (m *Maker) Outline(ctx context.Context, text string) choice.Outline {
	made, _ := only(m.ask(ctx, time.Second, text, "read"))
	return made.Outline
}

func only(made []Made) (Made, bool) {
	if len(made) == 0 {
		return Made{}, false
	}
	return made[0], true
}

func (m *Maker) ask(ctx context.Context, searchTime time.Duration, input string, command ...string) []Made {
	strict := m.strict.Load()
	args := append([]string{map[bool]string{false: "lenient", true: "strict"}[strict], fmt.Sprint(searchTime.Milliseconds())}, command...)
	result, err := m.Program.Call(ctx, input, 2*searchTime+time.Second, nil, args...)
	if err == nil && result.Ending != judge.Exited && !strict {
		m.strict.Store(true)
		return m.ask(ctx, searchTime, input, command...)
	}
	return parse(strings.ReplaceAll(result.Stdout, "\r\n", "\n"))
}

// parse reads the whole records of an answer. Each is some lines "ROLE VALUE MOST NAME",
// some lines "line NAME...", and a line "text BYTES" with so many bytes after it.
func parse(answer string) (all []Made) {
	var made Made
	for {
		line, rest, isWhole := strings.Cut(answer, "\n")
		if !isWhole {
			return all
		}
		answer = rest
		kind, fields, _ := strings.Cut(line, " ")
		switch kind {
		case "line":
			made.Lines = append(made.Lines, fields)
		case "text":
			length, err := strconv.Atoi(fields)
			if err != nil || length < 0 || length > len(answer) {
				return all
			}
			made.Text, answer = answer[:length], answer[length:]
			all, made = append(all, made), Made{}
		default:
			head := choice.Head{Role: choice.Role(kind)}
			words := strings.SplitN(fields, " ", 3)
			if _, err := fmt.Sscan(fields, &head.Value, &head.Most); err == nil && len(words) == 3 {
				head.Name = words[2]
				made.Heads = append(made.Heads, head)
			}
		}
	}
}
