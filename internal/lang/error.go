package lang

import "errors"

// Message is an error that can speak both languages.
type Message interface {
	error
	Message() Text
}

type textError struct{ text Text }

func (e textError) Error() string { return e.text.EN }
func (e textError) Message() Text { return e.text }

// Error returns an error with the given message.
func Error(text Text) error { return textError{text} }

// Errorf returns an error whose message is formatted by F.
func Errorf(en, ko string, args ...any) error { return textError{F(en, ko, args...)} }

// Explain returns err's message in both languages, or as it stands if it has
// only one.
func Explain(err error) Text {
	if message, ok := errors.AsType[Message](err); ok {
		return message.Message()
	}
	return Raw(Harmless(err.Error()))
}
