// Package cfamily compiles Java and C++ for the machine.
//
// Package parse reads the source. This package checks its types, which makes
// a tree of exprs, and then writes instructions from that tree. Each language's
// library is a source file in that language, in the folder library. A function
// that is declared there without a body is written in Go, in natives.go.
//
// The checker is divided into parts, which [Compile] connects. Each has its own
// state, followed by a field for each part that it calls. The parts call each
// other in both directions, as the language does: a type may hold an
// expression, as in int[n + 1], and an expression may hold statements.
//
// Only functions that an entry can reach are checked. A statement that uses
// something the engine does not cover is refused when it is about to run.
package cfamily

import (
	_ "embed"
	"strings"
	"sync/atomic"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

type (
	node  = parse.Node
	value = machine.Value
)

var (
	//go:embed library/library.hpp
	cppLibrary string
	//go:embed library/Library.java
	javaLibrary string

	// Each is parsed when it is first needed. There is no lock, because a parser may be paused.
	parsedCPP, parsedJava atomic.Pointer[parse.File]
)

func oneOf(word, words string) bool { return syntax.HasWord(words, word) }

// Compile compiles a Java or C++ file. It raises a fault if it cannot. It calls
// pause between small pieces of that work.
func Compile(language syntax.Language, source string, pause func()) *machine.Program {
	cpp := language == syntax.CPP
	file, library := parse.Source(source, cpp, pause), &scope{library: true}

	// The literals have no field names, so that a field that is left out is an error.
	rt := &runtime{cpp: cpp, exceptions: map[string]*class{}, protocol: map[string]int{}}
	at := &position{cpp: cpp, scope: library, fn: &function{Builder: machine.NewBuilder("", 0)}, pause: pause}
	types, names, classes, overloads := new(typeTable), new(resolver), new(classTable), new(matcher)
	dispatch, functions, variables, statements := new(dispatcher), new(functionChecker), new(variableChecker), new(statementChecker)
	expressions, conversions, objects, calls := new(expressionChecker), new(converter), new(objectBuilder), new(callChecker)
	*types = typeTable{map[typeKey]*typ{}, at}
	*names = resolver{library, &scope{parent: library}, file.Incomplete, nil, nil, nil, at, types, classes, expressions}
	*classes = classTable{map[*typ]bool{}, at, types, names}
	*overloads = matcher{at, types, names, classes}
	*dispatch = dispatcher{nil, map[string]bool{}, nil, at, rt, names, classes, functions}
	*functions = functionChecker{nil, at, types, names, classes, dispatch, variables, statements, expressions, conversions, objects, calls}
	*variables = variableChecker{nil, map[*class][]*symbol{}, at, rt, types, names, functions, statements, expressions, conversions, objects}
	*statements = statementChecker{false, at, rt, types, names, classes, dispatch, variables, expressions, conversions, objects, calls}
	*expressions = expressionChecker{at, rt, types, names, classes, overloads, dispatch, functions, variables, statements, conversions, objects, calls}
	*conversions = converter{at, rt, types, names, classes, overloads, functions, expressions, objects, calls}
	*objects = objectBuilder{at, types, names, classes, overloads, dispatch, variables, expressions, conversions, calls}
	*calls = callChecker{at, rt, types, names, classes, overloads, dispatch, functions, variables, expressions, conversions, objects}
	entries := &entryFinder{&machine.Program{Runtime: rt}, at, rt, types, names, classes, dispatch, functions, variables, conversions, objects, calls}

	names.declare(libraryOf(cpp, pause), nil)
	at.scope = names.file
	names.declare(topLevel(file.List, cpp), nil)
	if !cpp {
		dispatch.createBuiltIns(file)
	}
	entries.findEntries()
	for _, f := range functions.all {
		machine.Share(f.pointer) // No machine counts a constant as its own memory.
		write(f, rt)
		pause()
	}
	entries.program.Globals, entries.program.Catches = variables.globalNames, statements.catches
	return entries.program
}

// libraryOf returns the declarations of a language's library.
func libraryOf(cpp bool, pause func()) []*node {
	library, source := &parsedJava, javaLibrary
	if cpp {
		library, source = &parsedCPP, cppLibrary
	}
	if library.Load() == nil {
		// The text after this marker is written once for Int, and serves Long too.
		if _, ints, found := strings.Cut(source, "// For int and long:"); found {
			source += strings.NewReplacer("Integer", "Long", "Int", "Long", "int ", "long ", "int[", "long[", "int...", "long...").Replace(ints)
		}
		library.Store(parse.Source(source, cpp, pause))
	}
	return library.Load().List
}

// topLevel puts Java methods and fields that were pasted without their class into one.
func topLevel(list []*node, cpp bool) (top []*node) {
	loose := &node{Kind: parse.Class, Text: "Solution ", Line: 1}
	for _, n := range list {
		if !cpp && (n.Kind == parse.Function || n.Kind == parse.Variable) {
			loose.List = append(loose.List, n)
		} else {
			top = append(top, n)
		}
	}
	if loose.List != nil {
		top = append(top, loose)
	}
	return top
}
