package cfamily

import (
	_ "embed"
	"strings"
	"sync/atomic"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// dialect is what differs between Java and C++, as facts. Where whole checks differ, they are its [rules].
type dialect struct {
	cpp       bool // for a feature that only one of the two has
	templates bool // generic code is checked again for each set of types, and not once for all
	copies    bool // a variable holds its object, so assigning copies it
	undefined bool // what Java defines or refuses, such as overflow, is a run-time error

	keywords map[string]*typ // the built-in types
	nulls    string          // the words for no object

	real              func() map[string]string // the names in the real library; see unknown.go
	exactClasses      string                   // the library's classes that convert as the real ones do; see mismatch.go
	completeFunctions string                   // the library's functions that have all their real overloads
	publicAdvice      string                   // ends a message about a private member

	rulesFor func(*checker) rules

	source string               // of the library
	parsed atomic.Pointer[node] // There is no lock, because a parser may be paused.
}

// rules are the checks that each language does in its own way. The types [java] and [cpp] have them.
type rules interface {
	declareFile(list []*node)
	// mayExist reports whether the real library, or an import, may declare a name.
	mayExist(name string) bool
	// checkMethodHead refuses modifiers and parameters that f cannot have.
	checkMethodHead(f *method)
	// checkTypeArguments refuses the arguments that n gives to the generic type s.
	checkTypeArguments(n *node, s *symbol, args []*typ)

	// integerLiteral returns the number n, which was written as text in lower case.
	integerLiteral(n uint64, text string) *expr
	// fit is cost for two different types.
	fit(e *expr, t *typ) int
	// converted is convert for a value that fits t, where they are not both primitive.
	converted(e *expr, t *typ) *expr
	// cast applies a conversion that the code asks for.
	cast(e *expr, t *typ) *expr
	// choiceType returns the type of a ?: whose two values differ in type.
	choiceType(yes, no *expr) *typ
	// otherBinary is binary for operands that are not just numbers. It returns nil if it has no rule for them.
	otherBinary(op string, a, b *expr) *expr

	// These check one kind of expression. Want is the type that its place asks for, or nil.
	newExpression(n *node, want *typ) *expr
	lambda(n *node, want *typ) *expr
	braces(n *node, want *typ) *expr

	// startValue is the first value of the variable n, whose type is t.
	startValue(n *node, t *typ, zeroed bool) *expr
	// checkCall refuses a call of f that its place does not allow.
	checkCall(f *method, self *expr, args []*expr)
	// passArguments converts the arguments of a call of f, and returns them with the type of its result.
	passArguments(m match, f *function, args []*expr, want *typ) ([]*expr, *typ)
	// iterate returns the parts of a loop over a container that has iterators.
	iterate(list *expr) (start, more, item, step *expr)
	throw(n *node) *expr
	// catches returns whether a handler for these types takes what runtime.Exception made.
	catches(types []*typ) machine.Operator
	// newOutermost makes an object of k, and first of each class that k is inside.
	newOutermost(k *class) *expr
}

var (
	//go:embed library/library.hpp
	cppLibrary string
	//go:embed library/Library.java
	javaLibrary string
	//go:embed library/cpp-names.txt
	cppNames string
	//go:embed library/java-names.txt
	javaNames string
)

var dialects = map[syntax.Language]*dialect{
	syntax.Java: {
		keywords: withSharedTypes(map[string]*typ{"var": autoType, "boolean": boolType, "char": javaChar, "byte": byteType, "__index": intType}),
		nulls:    "null", source: javaLibrary, rulesFor: func(c *checker) rules { return java{c} },
		real: realNames(javaNames), publicAdvice: "; make it public",
		exactClasses: "String StringBuilder Integer Long Double Boolean Character List ArrayList LinkedList Stack Queue Deque ArrayDeque PriorityQueue " +
			"Map HashMap TreeMap Set HashSet TreeSet Optional OptionalInt OptionalLong",
		completeFunctions: "min max abs fill get set add put getOrDefault putIfAbsent containsKey size isEmpty " +
			"length charAt offer poll peek push pop arraycopy print println",
	},
	syntax.CPP: {
		cpp: true, templates: true, copies: true, undefined: true,
		keywords: withSharedTypes(map[string]*typ{"__string": cppString}, autoType, boolType, charType, ucharType, ushortType, uintType, llongType, ulongType),
		nulls:    "nullptr NULL nullopt", source: cppLibrary, rulesFor: func(c *checker) rules { return cpp{c} },
		real: realNames(cppNames), publicAdvice: "; write public: before it",
		exactClasses: "vector deque array queue stack priority_queue map set unordered_map unordered_set",
		completeFunctions: "min max abs pow accumulate swap fill sort reverse size empty clear begin end front back top push pop push_back pop_back " +
			"resize assign at count contains find operator[]",
	},
}

// withSharedTypes adds the types of both languages to keywords, and some more, each under its own name.
func withSharedTypes(keywords map[string]*typ, more ...*typ) map[string]*typ {
	for _, t := range append(more, voidType, shortType, intType, longType, floatType, doubleType) {
		keywords[t.name] = t
	}
	return keywords
}

// declarations returns those of the library, which is parsed only once.
func (d *dialect) declarations(pause func()) []*node {
	if d.parsed.Load() == nil {
		// The text after this marker is written once for Int, and serves Long too. There, __index is an int for both.
		_, ints, _ := strings.Cut(d.source, "// For int and long:")
		longs := strings.NewReplacer("Integer", "Long", "Int", "Long", "int ", "long ", "int[", "long[", "int...", "long...").Replace(ints)
		d.parsed.Store(parse.Source(d.source+longs, d.cpp, pause))
	}
	return d.parsed.Load().List
}
