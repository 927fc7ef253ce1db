package syntax

import "strings"

// HasWord reports whether word is one of words, which are separated by spaces.
func HasWord(words, word string) bool {
	for at := 0; word != ""; at++ {
		n := strings.Index(words[at:], word)
		if n < 0 {
			break
		}
		at += n
		if end := at + len(word); (at == 0 || words[at-1] == ' ') && (end == len(words) || words[end] == ' ') {
			return true
		}
	}
	return false
}

// Levels returns the precedence of each operator, from 1. Each argument has the operators of one level, loosest first.
func Levels(operators ...string) map[string]int {
	levels := map[string]int{}
	for i, level := range operators {
		for operator := range strings.FieldsSeq(level) {
			levels[operator] = i + 1
		}
	}
	return levels
}

// Shorten cuts text to a length that suits a message.
func Shorten(text string) string {
	for i, r := range text {
		if i >= 40 || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}

// Distance counts the bytes that must be added, removed, replaced or swapped with a neighbour to turn a into b.
func Distance(a, b string) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + min(rows[i-2][j-2], rows[i-1][j], rows[i][j-1])
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
