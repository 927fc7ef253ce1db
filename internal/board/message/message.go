// Package message holds what the page says about the learner's last action.
package message

import (
	"time"
	"unicode"
	"unicode/utf8"
)

// An alert outlasts any action in the time it takes to notice it and read it slowly.
const (
	timeToNotice     = 2 * time.Second
	timePerCharacter = 60 * time.Millisecond
)

// A Box holds at most one alert and one notice.
type Box struct {
	Alert  string // what went wrong
	Notice string // what was done

	subject string    // what the alert is about, or ""
	readBy  time.Time // when the alert can have been read
}

// Report shows err as the alert, unless it is nil.
func (b *Box) Report(err error) {
	if err != nil {
		b.Outcome("", err)
	}
}

// Outcome reports how an attempt at something went. A success removes the alert
// of an earlier attempt at the same subject, since that is no longer true.
func (b *Box) Outcome(subject string, err error) {
	if err != nil {
		b.Alert, b.subject = Sentence(err), subject
		b.readBy = time.Now().Add(timeToNotice + time.Duration(len(b.Alert))*timePerCharacter)
	} else if subject == b.subject {
		b.Alert = ""
	}
}

// Expire is called before each action. It removes the notice, and an alert that can have been read.
func (b *Box) Expire(now time.Time) {
	b.Notice = ""
	if now.After(b.readBy) {
		b.Alert = ""
	}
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
