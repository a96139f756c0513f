// Package lang holds what gridsim says, in English and Korean. A message is
// written in both languages where it is used, so neither can be forgotten.
package lang

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Lang is a language that gridsim speaks.
type Lang string

// The languages, by their ISO 639-1 codes.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Detect returns the user's language: the locale variables in their POSIX
// order, then the system's own setting.
func Detect() Lang {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			return fromLocale(locale)
		}
	}
	return fromLocale(systemLocale())
}

func fromLocale(locale string) Lang {
	tag, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(strings.ToLower(locale)), "_")
	if tag == "ko" || tag == "korean" {
		return Korean
	}
	return English
}

// Text is one message in both languages.
type Text struct {
	EN string `json:"en"`
	KO string `json:"ko"`
}

// T returns a fixed message.
func T(en, ko string) Text { return Text{en, ko} }

// Raw returns text that reads the same in both languages.
func Raw(s string) Text { return Text{s, s} }

// Number returns n as text.
func Number(n int) Text { return Raw(strconv.Itoa(n)) }

// F formats a message as fmt.Sprintf does. An argument that is a Text is put
// in each side's language. In the Korean format, a particle written in both
// forms, such as 은(는), takes the form that fits the word before it.
func F(en, ko string, args ...any) Text {
	return Text{
		EN: fmt.Sprintf(en, inLang(English, args)...),
		KO: chooseParticles(fmt.Sprintf(ko, inLang(Korean, args)...)),
	}
}

func inLang(l Lang, args []any) []any {
	resolved := slices.Clone(args)
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			resolved[i] = text.In(l)
		}
	}
	return resolved
}

// In returns the message in one language.
func (t Text) In(l Lang) string {
	if l == Korean {
		return t.KO
	}
	return t.EN
}

// IsZero reports whether the message is empty.
func (t Text) IsZero() bool { return t == Text{} }

// Join puts sep between the messages that are not empty.
func Join(sep string, texts ...Text) Text {
	var joined Text
	for _, text := range texts {
		switch {
		case text.IsZero():
		case joined.IsZero():
			joined = text
		default:
			joined = Text{joined.EN + sep + text.EN, joined.KO + sep + text.KO}
		}
	}
	return joined
}

// Count returns "1 piece" or "3 pieces", and the Korean format ko filled with n.
func Count(n int, noun, ko string) Text {
	if n != 1 {
		noun += "s"
	}
	return Text{fmt.Sprintf("%d %s", n, noun), fmt.Sprintf(ko, n)}
}
