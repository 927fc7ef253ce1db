package parse

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// parser is a place in the tokens of a file, and what is known of the names before it.
type parser struct {
	tokens     []token
	at         int
	signsFrom  int // no token before this one shows that a syntax error may be syntax that we lack
	cpp        bool
	inCase     bool              // the next -> ends the value of a case, and starts no lambda
	incomplete bool              // the file may use syntax that is defined elsewhere
	declared   map[string]bool   // the names that the file declares as types
	enums      map[string]string // for each C++ enum, what the names of its constants start with
	depth      int               // of the parser's recursion
	reads      int
	pause      func()
}

// Source reads a C++ file, or a Java file when cpp is false, as a Group. That is Incomplete if it includes a header of
// its author's own. Source raises a fault if no part can be read. It calls pause between small pieces of that work.
func Source(source string, cpp bool, pause func()) *Node {
	file, tokens := &Node{Kind: Group}, tokenize(source, cpp, 0, pause)
	if cpp {
		tokens, file.Flags = preprocess(tokens)
	}
	p := &parser{tokens: paired(tokens), cpp: cpp, incomplete: file.Has(Incomplete), declared: map[string]bool{}, enums: map[string]string{}, pause: pause}
	for p.tok().kind != syntax.End {
		file.List = p.member(file.List, &Node{Flags: Namespace}, 0)
	}
	return file
}

// unsupported gives up on the whole file, which may be valid.
func unsupported(line int, feature string) {
	fault.Raise(fault.Unsupported, line, "%s is not supported", feature)
}

func tooDeep(line int) { unsupported(line, "code nested more than 200 deep") }

// oneOf reports whether text is among the words, which spaces separate.
func oneOf(text, words string) bool { return syntax.HasWord(words, text) }
