// Package prose is text in which words and numbers carry the board's colours.
// It holds no HTML: the page and the pictures each draw it in their own way.
package prose

import (
	"fmt"
	"strconv"
	"strings"

	"dungeongame/solver"
)

// A Tone is what a colour means. It is the same on the board, in a sentence and
// in a formula, and its value is the style sheet's name for it.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Strong  Tone = "strong"  // a number or a term to notice
	Here    Tone = "here"    // the room of this step, and its result
	Down    Tone = "down"    // the place below
	Right   Tone = "right"   // the place to the right
	Monster Tone = "monster" // damage, death, a wrong result
	Potion  Tone = "potion"  // healing, survival, a right result
	Code    Tone = "code"    // a name or an expression as it is typed
)

// A Span is a run of text in one tone.
type Span struct {
	Text string
	Tone Tone
}

// Text is a paragraph or a formula.
type Text []Span

// A Note is one explanation: a short heading, its paragraphs and, where one
// helps, a formula.
type Note struct {
	Heading string
	Body    []Text
	Formula Text
	Tone    Tone // Potion for good news, Monster for bad; otherwise Plain
}

// In is the note with this tone.
func (n Note) In(tone Tone) Note {
	n.Tone = tone
	return n
}

// Of gives a value this tone. An int is written by [Number].
func (t Tone) Of(value any) Span {
	if n, ok := value.(int); ok {
		return Span{Number(n), t}
	}
	return Span{fmt.Sprint(value), t}
}

// Say puts each argument in place of the next "{}". A [Span] or [Text] keeps its
// tones, and any other value is plain. Arguments are never searched for "{}".
func Say(pattern string, args ...any) Text {
	var text Text
	add := func(spans ...Span) {
		for _, span := range spans {
			if last := len(text) - 1; last >= 0 && text[last].Tone == Plain && span.Tone == Plain {
				text[last].Text += span.Text
			} else if span.Text != "" {
				text = append(text, span)
			}
		}
	}
	for _, arg := range args {
		var before string
		before, pattern, _ = strings.Cut(pattern, "{}")
		add(Span{Text: before})
		switch arg := arg.(type) {
		case Span:
			add(arg)
		case Text:
			add(arg...)
		default:
			add(Plain.Of(arg))
		}
	}
	add(Span{Text: pattern})
	return text
}

// String is the text without its tones.
func (t Text) String() string {
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}

// String is the note without its tones, a line for each part.
func (n Note) String() string {
	lines := []string{n.Heading}
	for _, text := range n.Body {
		lines = append(lines, text.String())
	}
	return strings.TrimSpace(strings.Join(append(lines, n.Formula.String()), "\n"))
}

// Sentence is the one sentence that stands for the note: the question that it asks, or else its first.
func (n Note) Sentence() Text {
	var first Text
	for _, paragraph := range n.Body {
		for _, sentence := range paragraph.sentences() {
			if strings.HasSuffix(sentence.String(), "?") {
				return sentence
			}
			if first == nil {
				first = sentence
			}
		}
	}
	return first
}

var sentenceBreaks = strings.NewReplacer(". ", ".\n", "? ", "?\n")

func (t Text) sentences() []Text {
	all := []Text{nil}
	for _, span := range t {
		for i, piece := range strings.Split(sentenceBreaks.Replace(span.Text), "\n") {
			if i > 0 {
				all = append(all, nil)
			}
			all[len(all)-1] = append(all[len(all)-1], Span{piece, span.Tone})
		}
	}
	return all
}

// Number writes n with a real minus sign, and [solver.Inf] as ∞.
func Number(n int) string {
	if n == solver.Inf {
		return "∞"
	}
	return Health(int64(n))
}

// Health is [Number] for a health, which can equal [solver.Inf] and is never ∞.
func Health(n int64) string { return strings.Replace(strconv.FormatInt(n, 10), "-", "−", 1) }

// Signed writes a room's value as the board does: +3, 0, −10.
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return Number(n)
}

// Grouped puts commas between the thousands of a run of digits.
func Grouped(digits string) string {
	var b strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 {
			b.WriteByte(',')
		}
		b.WriteRune(digit)
	}
	return b.String()
}

// Count writes "1 room" or "40,000 rooms", for a noun whose plural ends in s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(strconv.Itoa(n)) + " " + noun
}

// Size writes a dungeon's shape as "3 × 4".
func Size(d solver.Dungeon) string { return fmt.Sprintf("%d × %d", d.Rows(), d.Cols()) }

// RoomTone is the tone of a room with this value.
func RoomTone(value int) Tone {
	switch {
	case value < 0:
		return Monster
	case value > 0:
		return Potion
	}
	return Plain
}

// Operand is a room's value after an operator: in its tone, and in brackets when negative.
func Operand(room int) Span {
	if room < 0 {
		return Monster.Of("(" + Number(room) + ")")
	}
	return RoomTone(room).Of(room)
}

// Way is the word "down" or "right", in its tone.
func Way(m solver.Move) Span {
	if m == solver.Right {
		return Right.Of("right")
	}
	return Down.Of("down")
}

// RoomEffect says what a room does to the knight, who has this health after it.
func RoomEffect(room int, health int64) Text {
	after := Strong.Of(Health(health))
	switch {
	case room < 0:
		return Say("The monster takes {}, so he has {}.", Monster.Of(-room), after)
	case room > 0:
		return Say("The potion gives {}, so he has {}.", Potion.Of(room), after)
	}
	return Say("The room is empty, so he keeps {}.", after)
}
