// Package syntax holds what the front ends share: the scanner and the syntax tree.
package syntax

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Language is the short name of a programming language.
type Language string

const (
	Python     Language = "python"
	Java       Language = "java"
	CPP        Language = "cpp"
	JavaScript Language = "javascript"
	TypeScript Language = "typescript"
)

// TokenKind is the class of a token.
type TokenKind uint8

const (
	End TokenKind = iota // after the last token; Scan does not return it
	Name
	Keyword
	Number
	String // with its prefix and quotes; also a character literal, a template and a regular expression
	Operator
	Comment
	Directive // a whole preprocessor line, with its continuation lines
	Bad       // a stray character, or a string or comment that never ends

	// The Python parser makes these three from the positions of the others.
	Newline
	Indent
	Dedent
)

// Token is a piece of the source. Text is source[Offset:Offset+len(Text)].
type Token struct {
	Kind   TokenKind
	Text   string
	Line   int // from 1
	Offset int // in bytes
}

const (
	pythonKeywords = " False None True and as assert async await break class continue def del elif else except finally for from" +
		" global if import in is lambda nonlocal not or pass raise return try while with yield "
	sharedKeywords = " break case catch char class const continue default do double else enum false float for goto if int long new" +
		" private protected public return short static switch this throw true try void volatile while "
	javaKeywords = sharedKeywords + "abstract assert boolean byte extends final finally implements import instanceof interface" +
		" native null package super synchronized throws transient "
	cppKeywords = sharedKeywords + "and auto bool constexpr decltype delete explicit extern friend inline mutable namespace noexcept" +
		" not nullptr operator or register signed sizeof struct template typedef typename union unsigned using virtual "
	scriptKeywords = " await break case catch class const continue debugger default delete do else export extends false finally for" +
		" function if import in instanceof let new null return super switch this throw true try typeof var void while with yield "

	// Longer operators come first.
	pythonOperators = "**= //= >>= <<= ... ** // >> << <= >= == != <> += -= *= /= %= &= |= ^= @= := -> && || "
	javaOperators   = ">>>= >>> " + cOperators
	cppOperators    = "<=> ## " + cOperators
	scriptOperators = ">>>= >>> === !== **= &&= ||= ??= >>= <<= ... >> << <= >= == != += -= *= /= %= &= |= ^= && || ++ -- ** => ?? ?. "
	cOperators      = ">>= <<= ... >> << <= >= == != += -= *= /= %= &= |= ^= -> && || ++ -- :: "
)

// Scan splits source into tokens and leaves out only white space. It accepts
// any text. A language that cannot be run is scanned as Java.
func Scan(language Language, source string) []Token { return slices.Collect(Tokens(language, source)) }

// Tokens yields what [Scan] returns, one token at a time.
func Tokens(language Language, source string) iter.Seq[Token] {
	s := scanner{language: language, keywords: javaKeywords, operators: javaOperators}
	switch language {
	case JavaScript, TypeScript:
		s = scanner{language: JavaScript, keywords: scriptKeywords, operators: scriptOperators}
	case Python:
		s.keywords, s.operators = pythonKeywords, pythonOperators
	case CPP:
		s.keywords, s.operators = cppKeywords, cppOperators
	}
	return func(yield func(Token) bool) {
		s, line, startsLine := s, 1, true
		for at := 0; at < len(source); {
			r, size := utf8.DecodeRuneInString(source[at:])
			if r == '\n' {
				line++
				startsLine = true
			}
			if unicode.IsSpace(r) || r == '\ufeff' {
				at += size
				continue
			}
			kind, n := s.token(source[at:], startsLine)
			text := source[at : at+n]
			if !yield(Token{kind, text, line, at}) {
				return
			}
			line += strings.Count(text, "\n")
			at += n
			if kind != Comment {
				startsLine, s.before = false, Token{Kind: kind, Text: text}
			}
		}
	}
}

type scanner struct {
	language            Language
	keywords, operators string
	before              Token // the last that was no comment
}

// token returns the kind and length of the token at the start of text.
func (s *scanner) token(text string, startsLine bool) (TokenKind, int) {
	python := s.language == Python
	c := text[0]
	if s.language == JavaScript {
		if kind, n := s.scriptToken(text); n > 0 {
			return kind, n
		}
	}
	switch {
	case python && c == '#', !python && strings.HasPrefix(text, "//"):
		return Comment, lineLength(text)
	case !python && strings.HasPrefix(text, "/*"):
		if n := strings.Index(text[2:], "*/"); n >= 0 {
			return Comment, n + 4
		}
		return Bad, len(text)
	case s.language == CPP && c == '#' && startsLine:
		n := lineLength(text)
		for n < len(text) && strings.HasSuffix(strings.TrimRight(text[:n], " \t\r"), `\`) {
			n += 1 + lineLength(text[n+1:])
		}
		return Directive, n
	case c == '"' || c == '\'':
		return s.quoted(text, 0)
	case isDigit(c), c == '.' && len(text) > 1 && isDigit(text[1]):
		return Number, s.number(text)
	}
	isInName := func(r rune) bool { return r == '_' || r == '$' && !python || unicode.IsLetter(r) || unicode.IsDigit(r) }
	n := len(text) - len(strings.TrimLeftFunc(text, isInName))
	switch {
	case python && n > 0 && n < 3 && n < len(text) && (text[n] == '"' || text[n] == '\'') && strings.Trim(text[:n], "rbufRBUF") == "":
		return s.quoted(text, n)
	case n > 0 && HasWord(s.keywords, text[:n]):
		return Keyword, n
	case n > 0:
		return Name, n
	case strings.IndexByte("()[]{},;~\\", c) >= 0:
		return Operator, 1
	case strings.IndexByte("+-*/%&|^<>=!.:#@?", c) >= 0:
		// In every longer operator the second character is one of these.
		for rest := s.operators; rest != "" && len(text) > 1 && strings.IndexByte("+-*/&|<>=.:#?", text[1]) >= 0; {
			var operator string
			operator, rest, _ = strings.Cut(rest, " ")
			if strings.HasPrefix(text, operator) {
				return Operator, len(operator)
			}
		}
		return Operator, 1
	}
	_, n = utf8.DecodeRuneInString(text)
	return Bad, n
}

// quoted scans a string whose first quote is at text[start].
func (s *scanner) quoted(text string, start int) (TokenKind, int) {
	quote := text[start : start+1]
	if triple := quote + quote + quote; s.language != CPP && s.language != JavaScript && strings.HasPrefix(text[start:], triple) {
		quote = triple
	}
	for i := start + len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '\n' && len(quote) == 1:
			return Bad, i
		case strings.HasPrefix(text[i:], quote):
			return String, i + len(quote)
		}
	}
	return Bad, len(text)
}

// number scans a number with its suffix. The parser checks the spelling.
func (s *scanner) number(text string) int {
	hex := strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
	for i := 1; i < len(text); i++ {
		c := text[i]
		switch {
		case s.language == Python && !hex && startsWithKeyword(text[i:]), // as in 1if x else 2
			(s.language == Python || s.language == JavaScript) && c == '.' && strings.Contains(text[:i], "."):
			return i
		case isDigit(c), c == '_', c == '.', 'a' <= c|32 && c|32 <= 'z':
		case (c == '+' || c == '-') && !hex && text[i-1]|32 == 'e':
		case c == '\'' && s.language == CPP && i+1 < len(text) && isDigit(text[i+1]):
		default:
			return i
		}
	}
	return len(text)
}

func startsWithKeyword(text string) bool {
	words := []string{"if", "else", "for", "and", "or", "in", "is", "not"}
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(text, word) })
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}
