// Package message holds what the page says about the learner's last action.
package message

import (
	"unicode"
	"unicode/utf8"
)

// A Box holds at most one alert and one notice.
type Box struct {
	Alert  string // what went wrong
	Notice string // what was done
	// KeepAlert makes the alert outlast the next action. It is set when the
	// click that starts that action is what caused the alert.
	KeepAlert bool
}

// Report shows err as the alert, unless it is nil.
func (b *Box) Report(err error) {
	if err != nil {
		b.Alert = Sentence(err)
	}
}

// Expire removes the last action's messages, before the next action.
func (b *Box) Expire() {
	if !b.KeepAlert {
		b.Alert = ""
	}
	b.Notice, b.KeepAlert = "", false
}

// Dismiss removes both messages.
func (b *Box) Dismiss() { b.Alert, b.Notice = "", "" }

// Sentence is an error with a capital and a full stop.
func Sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	if last, _ := utf8.DecodeLastRuneInString(text); last != '.' && last != '?' {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
