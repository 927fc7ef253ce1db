// Package listing is source code in five languages, with the lines that a step
// runs marked and its values beside them.
//
// A listing is a file in _source for each language, such as NAME.py. They hold no
// markers, so that a learner can copy them as they are. A line is found by its
// text instead, so they all use the same names.
package listing

import (
	"embed"
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
)

// The underscore keeps the Go listings out of the build, but not out of gofmt.
//
//go:embed _source/*
var files embed.FS

// A Language is one that the listings are written in.
type Language struct{ Key, Name string }

// Languages are all of them, the default first.
func Languages() []Language {
	return []Language{{"python", "Python"}, {"java", "Java"}, {"cpp", "C++"}, {"javascript", "JavaScript"}, {"go", "Go"}}
}

// LanguageOf is the language with this key, or else the default. JavaScript serves for TypeScript.
func LanguageOf(key string) Language {
	if key == string(lang.TypeScript) {
		key = string(lang.JavaScript)
	}
	all := Languages()
	return all[max(0, slices.IndexFunc(all, func(l Language) bool { return l.Key == key }))]
}

// Extension is the ending of a source file's name, with its dot.
func (l Language) Extension() string { return "." + lang.Ending(lang.Language(l.Key)) }

// Code is a listing at one moment, in any language.
type Code struct {
	Name string // of its files
	Cues []Cue
}

// A Cue marks lines as running. Line and Through are text that a line contains,
// with "|" between alternatives for different languages. See searchable too.
type Cue struct {
	Line      string     // the first line that contains this; if none does, the cue does nothing
	Through   string     // if set, the mark goes on to the next line that contains this
	Value     prose.Text // written beside Line
	ValueOnly bool       // the value is written, but the line is not marked
}

// searchable spells some words of Go and JavaScript as other languages do, so that a cue needs fewer alternatives.
var searchable = strings.NewReplacer(":=", "=", "===", "==", "const ", "int ", "let ", "int ", "function ", "int ", "console.log", "print")

// variants are the listings that differ from another only where the method decides. They have no files of their own.
var variants = map[string]struct {
	of      string
	changes []string // pairs of an old text and a new one
}{
	"richest": {"lowest", []string{"d2 < d", "s2 > s", "s2 > s", "d2 < d", "d2 == d", "s2 == s", "d2 === d", "s2 === s"}},
	"states": {"carry", []string{
		"key = (i, j", "key = (i, j, health", "List.of(i, j", "List.of(i, j, health", "{i, j", "{i, j, health", "${j}", "${j},${health}", "[2]int", "[3]int",
	}},
}

// Source is the listing as LeetCode takes it, or "" for an unknown language.
// Go's lacks its package clause, because LeetCode writes its own.
func (c Code) Source(language Language) string {
	if variant, ok := variants[c.Name]; ok {
		return strings.NewReplacer(variant.changes...).Replace(Code{Name: variant.of}.Source(language))
	}
	text, err := files.ReadFile("_source/" + c.Name + language.Extension())
	if err != nil {
		return ""
	}
	// A checkout on Windows may have changed the line ends.
	return strings.TrimPrefix(strings.ReplaceAll(string(text), "\r\n", "\n"), "package main\n\n")
}

// A Line is one line of a listing at one moment.
type Line struct {
	Text   prose.Text // indented by spaces, with down and right in their tones
	Active bool       // this step runs it
	Value  prose.Text // what it gives at this step, as in "i = 1" or "5"; nil for none
}

// Lines is the listing with its cues applied.
func (c Code) Lines(language Language) []Line {
	var lines []Line
	var searched []string
	for text := range strings.Lines(c.Source(language)) {
		text = strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\t", "  ")
		lines, searched = append(lines, Line{Text: toned(text)}), append(searched, searchable.Replace(text))
	}
	for _, cue := range c.Cues {
		first := find(searched, cue.Line)
		if first < 0 {
			continue
		}
		last := first
		if cue.Through != "" {
			last += max(0, find(searched[first:], cue.Through))
		}
		for i := first; i <= last && !cue.ValueOnly; i++ {
			lines[i].Active = true
		}
		if cue.Value != nil {
			lines[first].Value = cue.Value
		}
	}
	return lines
}

// find is the index of the first line that contains one of the alternatives, or −1.
func find(lines []string, alternatives string) int {
	texts := strings.Split(alternatives, "|")
	return slices.IndexFunc(lines, func(line string) bool {
		return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(line, text) })
	})
}

// toned gives the names down and right their tones.
func toned(line string) prose.Text {
	var text prose.Text
	for _, way := range [...]prose.Span{prose.Down.Of("down"), prose.Right.Of("right")} {
		if before, after, found := strings.Cut(line, way.Text); found {
			text, line = append(text, prose.Span{Text: before}, way), after
		}
	}
	return append(text, prose.Span{Text: line})
}
