package code

import (
	"embed"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/lang"
)

// exampleFiles has the examples that are not among the listings, which have no TypeScript.
//
//go:embed _examples
var exampleFiles embed.FS

// An Example is a worked solution, right or wrong.
type Example struct {
	Name string
	file string
}

// worked is the solution that Show me opens.
var worked = Example{"Right: A table with a border", "table"}

// Examples are those of the menu, the wrong ones first.
var Examples = []Example{
	{"Wrong: Forward, keeping the smaller dip", "forward"},
	{"Wrong: Greedy: the better next room", "greedy"},
	{"Wrong: Backward, without max(1, …)", "no-clamp"},
	{"Wrong: A memo that outlives the call", "kept-memo"},
	{"Wrong: An index past the end", "past-the-end"},
	{"Wrong: Recursion with no memo", "recursion"},
	worked,
	{"Right: Recursion with a memo", "memo"},
	{"Right: One row", "row"},
}

// Text is the example in a language that can be run, and otherwise in Python.
func (e Example) Text(language lang.Language) Text {
	if !lang.Runnable(language) {
		language = lang.Python
	}
	if source, err := exampleFiles.ReadFile("_examples/" + e.file + "." + lang.Ending(language)); err == nil {
		return Text{language, string(source)}
	}
	return Text{language, listing.Code{Name: e.file}.Source(listing.LanguageOf(string(language)))}
}

// signature is the empty function that LeetCode starts with.
func signature(language lang.Language) Text { return Example{file: "signature"}.Text(language) }

// OpenExample shows an example in the editor's language, and judges it. The learner's own code is kept.
func (v *View) OpenExample(e Example) {
	v.c.Do(func() {
		v.show(e.Text(v.text.Language), exampleCode)
		v.startAfresh()
	})
}

// Offered are the examples of the menu. An exercise has only the two forward ones, which give nothing away.
func (v *View) Offered() []Example {
	if v.isSet() {
		return Examples[:2]
	}
	return Examples
}
