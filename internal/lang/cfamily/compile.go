// Package cfamily compiles Java and C++ for the machine.
//
// Package parse reads the source. This package checks its types, which makes
// a tree of exprs, and then writes instructions from that tree. Each language's
// library is a source file in that language, in the folder library. A function
// that is declared there without a body is written in Go, in natives.go.
//
// One [checker] does that work for both languages. Its [dialect] holds what
// differs between them.
//
// A mistake that the real compiler refuses is reported wherever it is, and so is a doubt: code
// that may be one. A statement that only uses something the engine lacks is refused when it is about to run.
package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

type (
	node  = parse.Node
	value = machine.Value
)

// checker turns a file into checked functions.
type checker struct {
	*dialect
	rules
	position
	program  *machine.Program
	rt       *runtime
	pause    func()
	workDone int
	printed  *node // the last value that stood after <<

	// What has been declared.
	library, file    *scope
	incomplete       bool             // the file may use names that are declared elsewhere
	gaps             []*fault.Error   // the declarations that could not be read
	ownClasses       []*symbol        // the file's classes
	globals          []*symbol        // in C++
	classes          []*class         // those of the file whose members are declared
	replaced         []*node          // the classes that the file declares again
	foundByArguments map[string]bool  // the C++ functions that are friends or in a namespace
	firstOfType      map[string]*node // where the name of each type is first declared
	hasOperators     bool             // the file declares some C++ operator
	hasWildcards     bool             // the file has a Java type with ?, which we read as its bound
	functions        []*function
	usedInside       []*variable // the Java variables that a lambda or an inner class uses
	throwers         int         // counts the Java code so far that may throw a checked exception
	mistakes         []*fault.Error
	interned         map[typeKey]*typ

	// What decides which method a Java object runs.
	created   []*class        // the classes whose objects can exist
	extended  map[string]bool // the names of the classes that the file extends
	selectors []*method       // the methods that are chosen by an object's class
}

func oneOf(word, words string) bool { return syntax.HasWord(words, word) }

// mapped returns what f gives for each item of list, in order.
func mapped[T, R any](list []T, f func(T) R) (results []R) {
	for _, item := range list {
		results = append(results, f(item))
	}
	return results
}

// Compile compiles a Java or C++ file. It raises a fault if it cannot. It calls
// pause between small pieces of that work.
func Compile(language syntax.Language, source string, pause func()) *machine.Program {
	d := dialects[language]
	file, library := parse.Source(source, d.cpp, pause), &scope{library: true}
	rt := &runtime{dialect: d, exceptions: map[string]*class{}, protocol: map[string]int{}}
	c := &checker{
		dialect: d, program: &machine.Program{Runtime: rt}, rt: rt, pause: pause,
		position: position{scope: library, fn: &function{Builder: machine.NewBuilder("", 0)}},
		library:  library, file: &scope{parent: library}, incomplete: file.Has(parse.Incomplete),
		interned: map[typeKey]*typ{}, extended: map[string]bool{}, foundByArguments: map[string]bool{}, firstOfType: map[string]*node{},
	}
	c.rules = d.rulesFor(c)
	c.replaced = replacedClasses(file.List)
	file.Walk(c.survey)
	c.reportMistakes()

	c.declare(d.declarations(pause), nil)
	c.scope = c.file
	c.declareFile(file.List)
	c.findEntries()
	reachable := c.functions
	c.checkUnreached()
	c.checkFlow()
	c.reportMistakes()
	for _, f := range reachable {
		machine.Share(f.pointer) // No machine counts a constant as its own memory.
		write(f, rt)
		pause()
	}
	return c.program
}
