package gridtext

import "strings"

// withoutComments blanks the comments of every common language. With open set, it
// blanks only the marks of a comment that starts a line or has an end mark, so that
// a dungeon which was commented out can be read.
func withoutComments(text string, open bool) string {
	var blanked []byte
	blank := func(from, to int) {
		if blanked == nil {
			blanked = []byte(text)
		}
		for i := from; i < to; i++ {
			if !isOneOf(text[i], breaks+lineEnd) {
				blanked[i] = ' '
			}
		}
	}
	var (
		last     byte // the last character on this line that is not a space
		quoted   bool
		opened   int  // the end of the block comment that is being read
		unclosed bool // a search for an end mark has failed, so the next would too
	)
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == ' ' || c == '\t' || c == lineEnd[0] {
			continue
		}
		if isDigit(c) || c == ',' {
			last = c
			continue
		}
		switch c {
		case '\n', '\v':
			last, quoted = 0, false
			continue
		case '"':
			quoted = !quoted
		case '>', '*':
			// The margin of a quoted mail or of a block comment, or a bullet.
			if last == 0 && (c == '>' || isSpace(byteAt(text, i+1))) {
				blank(i, i+1)
				continue
			}
		case '/', '(', '#', '%', '-', ';':
			if quoted || c == '-' && byteAt(text, i+1) != '-' {
				break
			}
			if endMark := blockComment(text, i); endMark != "" && !unclosed && i >= opened {
				length := strings.Index(text[i+2:], endMark)
				if unclosed = length < 0; unclosed {
					break
				}
				end := i + 2 + length + 2
				if open && last == 0 {
					opened = end
					blank(i, i+2)
					blank(end-2, end)
					for i++; i < end-2 && byteAt(text, i+1) == '*'; i++ {
						blank(i+1, i+2)
					}
				} else {
					blank(i, end)
					i = end - 1
				}
				continue
			}
			if !startsLineComment(text, i, last) {
				break
			}
			end := i
			for end < len(text) && !isOneOf(text[end], breaks) && (text[end] == c || !open || last != 0) {
				end++
			}
			blank(i, end)
			i = end - 1
			continue
		}
		last = c
	}
	if blanked == nil {
		return text
	}
	return string(blanked)
}

// blockComment is the end mark of the comment that starts at i, if one does.
func blockComment(text string, i int) string {
	switch {
	case strings.HasPrefix(text[i:], "/*"):
		return "*/"
	case strings.HasPrefix(text[i:], "(* "):
		return "*)"
	}
	return ""
}

const spreadsheetErrors vocabulary = " n name ref div value num null error spill "

// startsLineComment tells a comment's mark at i from the same characters as an
// operator, in an address or in a table. last is the character before it on its line.
func startsLineComment(text string, i int, last byte) bool {
	before, next := byteAt(text, i-1), byteAt(text, i+1)
	switch text[i] {
	case '/':
		return next == '/' && before != ':' && !(isDigit(before) && isDigit(byteAt(text, i+2)))
	case '#':
		word := firstWord(text[i+1:])
		switch {
		case isLetter(before), isLetter(last) && isDigit(next), word == "include": // C#, Case #1, #include
			return false
		case isOneOf(byteAt(text, skipBlanks(text, i+1)), ",;|"), next == '\t' && isLetter(byteAt(text, i+2)): // a column's name
			return false
		case next == '#':
			return last == 0 || before == ' ' && last != '|'
		}
		return !spreadsheetErrors.has(word) || !isOneOf(byteAt(text, i+1+len(word)), "/!?")
	case '%':
		return !isDigit(last) || isSpace(before) && isLetter(byteAt(text, skipBlanks(text, i+1)))
	case '-':
		if next != '-' || byteAt(text, i+2) != ' ' || before == '-' {
			return false
		}
		after := byteAt(text, skipBlanks(text, i+2))
		return isLetter(after) || (last == 0 || isOneOf(last, ",[]{}()")) && !isOneOf(after, "|-,")
	case ';':
		return next == ';' && byteAt(text, i+2) == ' ' && (last == 0 || last == ')' || last == ']') ||
			(last == ')' || last == ']') && before == ' ' && next == ' ' && isLetter(byteAt(text, i+2))
	}
	return false
}

// firstWord is the run of letters that text starts with.
func firstWord(text string) string {
	end := 0
	for end < len(text) && isLetter(text[end]) {
		end++
	}
	return text[:end]
}
