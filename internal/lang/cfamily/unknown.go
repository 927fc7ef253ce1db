package cfamily

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/syntax"
)

// A name that neither the file nor our library declares is the learner's mistake
// only if the real library lacks it too. The lists in the folder library say that.

// realNames reads a list of names: each line is a key, a colon and some words.
func realNames(list string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		names := map[string]string{}
		for line := range strings.Lines(list) {
			key, words, _ := strings.Cut(strings.TrimSpace(line), ":")
			names[key] += words
		}
		return names
	})
}

func (c cpp) mayExist(name string) bool {
	for pattern := range strings.FieldsSeq(c.real()["patterns"]) {
		if start, end, _ := strings.Cut(pattern, "*"); strings.HasPrefix(name, start) && strings.HasSuffix(name, end) {
			return true
		}
	}
	return oneOf(name, c.real()["std"]) || name == "long double" || oneOf(name, "typeid dynamic_cast const_cast reinterpret_cast alignof co_await wchar_t char8_t")
}

func (c java) mayExist(name string) bool {
	for key, words := range c.real() {
		if (strings.HasPrefix(key, "java.") || key == "LeetCode") && oneOf(name, words) {
			return true
		}
	}
	return oneOf(name, "java javax javafx jdk sun org com") || c.mayBeMember(name) || slices.ContainsFunc(c.file.imports, func(n *node) bool {
		// An unknown package may have any class, and a class starts with a capital.
		return n.Text == name || n.Text == "*" && c.real()[packageName(n.Owner)] == "" && name < "a"
	})
}

// objectMethods are the methods of Java's Object that ours lacks.
const objectMethods = "clone finalize wait notify notifyAll"

// mayBeMember reports whether a Java name may be a field or method that is inherited or imported.
func (c *checker) mayBeMember(name string) bool {
	return oneOf(name, objectMethods) || slices.ContainsFunc(c.file.imports, func(n *node) bool {
		members := c.real()[n.Owner.Text]
		return n.Has(parse.Static) && (n.Text == name || n.Text == "*" && (members == "" || oneOf(name, members)))
	})
}

func packageName(n *node) string {
	if n.Owner == nil {
		return n.Text
	}
	return packageName(n.Owner) + "." + n.Text
}

// checkImport refuses an import, or a using, of something that does not exist.
func (c *checker) checkImport(n *node) {
	defer c.enter(n)()
	for part := n.Owner; part.Owner != nil; part = part.Owner {
		if inner := c.real()["packages in "+packageName(part.Owner)]; inner != "" && part.Text >= "a" && !oneOf(part.Text, inner) {
			c.invalid("there is no package %s%s", packageName(part), suggestion(part.Text, strings.Fields(inner)))
		}
	}
	if classes := c.real()[packageName(n.Owner)]; !c.cpp && classes != "" && !n.Has(parse.Static) && n.Text != "*" && !oneOf(n.Text, classes) {
		c.invalid("%s has no class %s%s", packageName(n.Owner), n.Text, suggestion(n.Text, strings.Fields(classes)))
	} else if c.cpp && n.Owner.Owner == nil && n.Owner.Text != "" && c.qualifier(n.Owner) == nil {
		c.unknownName(n.Owner)
	} else if c.cpp && n.Owner.Is("std") && n.Text != "*" && c.isUnknown(n) {
		c.unknownName(n)
	}
}

// isWhollyRead reports whether all the declarations that the file can use are known.
func (c *checker) isWhollyRead() bool { return !c.incomplete && len(c.gaps) == 0 }

// isUnknown reports whether nothing can declare the name n, which is not in scope.
func (c *checker) isUnknown(n *node) bool {
	isListed := n.Owner == nil || c.cpp && (n.Owner.Is("std") || n.Owner.Is(""))
	return isListed && c.isWhollyRead() && !c.mayExist(n.Text)
}

// checkNames refuses a name that nothing declares in code that cannot be checked in full.
func (c *checker) checkNames(code *node) {
	known := map[string]bool{"true": true, "false": true, "this": true, "super": true}
	code.Walk(func(n *node) {
		known[n.Text] = known[n.Text] || n.Kind != parse.Name || c.keywords[n.Text] != nil || oneOf(n.Text, c.nulls)
		if n.Kind == parse.Call {
			known[n.Callee.Text] = true // It may be found by its arguments.
		} else if n.Kind == parse.Case {
			n.Walk(func(n *node) { known[n.Text] = true }) // It may be found by the type of the switch.
		}
	})
	if !code.Contains(hidesNames) {
		code.Walk(func(n *node) {
			defer c.enter(n)()
			if !known[n.Text] && n.Owner == nil && c.isUnknown(n) && c.visible(n.Text) == nil && !c.isFunction(n) {
				c.notDeclared(n)
			}
		})
	}
}

// unknownValue reports a variable or function that is not in scope.
func (c *checker) unknownValue(n *node, isCalled bool) *expr {
	switch {
	case !c.isWhollyRead() || n.Owner != nil || n.Has(parse.Generic):
	case c.cpp && isCalled && c.foundByArguments[n.Text]:
		c.unsupported("finding %s by the types of its arguments", n.Text)
	case !c.cpp && !c.mayBeMember(n.Text):
		c.notDeclared(n)
	case c.cpp && !isCalled && oneOf(n.Text, onlyCalled) && !slices.ContainsFunc(c.file.imports, func(n *node) bool { return n.Owner.Text == "ranges" }):
		c.invalid("%s is not declared as a variable, and the function %[1]s needs ( ) after it", n.Text)
	}
	if n.Owner.Is("numeric_limits") && !isCalled {
		c.unknownMember(c.qualifier(n.Owner).class.t, n.Text, "field")
	} else if c.cpp && c.visible(n.Text+"()") != nil {
		c.unsupported("the function %s as a value", n.Text)
	}
	return c.unknownName(n)
}

// unknownName reports a name that is not in scope, and that may be a type.
func (c *checker) unknownName(n *node) *expr {
	if from := c.qualifier(n.Owner); n.Owner != nil && from != nil && from.class != nil {
		c.unknownMember(from.class.t, n.Text, "member")
	}
	if len(c.gaps) > 0 {
		panic(c.gaps[0])
	} else if !c.isUnknown(n) {
		c.unsupported("%s, which neither this file nor the built-in library declares,", n.Text)
	}
	return c.notDeclared(n)
}

// notDeclared reports a name that certainly has no declaration that fits its place.
func (c *checker) notDeclared(n *node) *expr {
	switch {
	case c.keywords[n.Text] != nil:
		c.invalid("%s is a type, but a value must come here", n.Text)
	case !c.cpp && c.visible(n.Text+"()") != nil:
		c.invalid("%s is a method, so it needs ( ) after it", n.Text)
	case !c.cpp && n.Owner == nil && c.visible(n.Text) != nil:
		c.invalid("%s is not a method, so ( ) cannot follow it", n.Text)
	case !c.cpp && oneOf(n.Text, "min max abs"):
		c.invalid("%s is not declared; did you mean Math.%[1]s?", n.Text)
	}
	var known []string
	for s := c.scope; s != nil; s = s.parent {
		known = slices.AppendSeq(known, maps.Keys(s.names))
	}
	return c.invalid("%s is not declared%s", n.Text, suggestion(n.Text, slices.AppendSeq(known, maps.Keys(c.keywords))))
}

// unknownType refuses a name that stands where a type must, if it certainly is none.
func (c *checker) unknownType(n *node) {
	s := c.visible(n.Text)
	switch {
	case c.scope.library || n.Has(parse.Tagged):
	case n.Owner == nil && s != nil && !s.isType && !s.scope.isLibrary() && (c.cpp || !c.mayExist(n.Text)):
		c.invalid("%s is a variable, but a type must come here", n.Text)
	case n.Owner == nil && c.cpp && c.visible(n.Text+"()") != nil && oneOf(n.Text, onlyCalled):
		c.invalid("%s is a function, but a type must come here", n.Text)
	case c.isUnknown(n):
		c.unknownName(n)
	case n.Owner != nil && n.Owner.Owner == nil && c.qualifier(n.Owner) == nil && (c.cpp || n.Owner.Text < "a" || c.visible(n.Owner.Text) != nil):
		c.unknownType(n.Owner)
	}
}

// onlyCalled are C++ functions that are not passed as values, and whose names people give to variables.
const onlyCalled = "min max abs count size swap fill sort find reverse begin end next prev distance data empty index time remainder y0 y1 j0 j1"

// realMembers returns the names of the members that a class of the real library has, or "" if they are not listed.
func (c *checker) realMembers(t *typ) string {
	if t.kind == tupleKind || t == cppString || t.kind == classKind && t.decl.scope.library && t.name != "Object" {
		return c.real()[t.name]
	}
	return ""
}

// checkRealMember refuses a member that the real class lacks, even if ours has it.
func (c *checker) checkRealMember(t *typ, name, what string) {
	members := c.realMembers(t)
	if members != "" && !c.scope.library && !oneOf(name, members) && !oneOf(name, c.real()["Object"]) {
		c.invalid("%s has no %s %s%s", t, what, name, suggestion(name, strings.Fields(members)))
	}
}

// unknownMember reports a member that t does not have here. What is "field", "method" or "member".
func (c *checker) unknownMember(t *typ, name, what string) *expr {
	c.checkRealMember(t, name, what)
	var known []string
	isField := t.kind == classKind && c.member(c.classOf(t), name) != nil || t.kind == tupleKind && name != "swap" || t.kind == arrayKind && !c.cpp && name == "length"
	switch {
	case t.kind == classKind && t.decl.scope.library && c.realMembers(t) == "" && !(t.decl.node.Has(parse.Namespace) && c.mayExist(name)):
		c.doubt("%s.%s", t.name, name)
	case what == "field" && t.kind == classKind && c.methodsOf(t, name) != nil:
		c.invalid("%s is a method, so it needs ( ) after it", name)
	case what == "method" && isField:
		c.invalid("%s is not a method, so ( ) cannot follow it", name)
	case t.kind == pointerKind && name != "base":
		c.invalid("this is a pointer of type %s, which has no %s %s; the members of what it points to are reached with ->", t, what, name)
	case t.kind == arrayKind && !c.cpp:
		known = []string{"length"}
	case t.kind == classKind && c.isWhollyKnown(c.classOf(t)) && !oneOf(name, objectMethods):
		known = slices.Collect(maps.Keys(t.class.scope.names))
	case !t.isPrimitive() && t.kind != arrayKind && t != voidType && (t.kind != tupleKind || name == "swap"):
		c.unsupported("%s.%s", t.name, name)
	}
	return c.invalid("%s has no %s %s%s", t, what, name, suggestion(name, known))
}

// isWhollyKnown reports whether k is a class of the file whose members have all been read.
func (c *checker) isWhollyKnown(k *class) bool {
	n := k.t.decl.node
	return !k.scope.library && len(k.bases) >= len(n.Bases) && c.isWhollyRead() && !slices.ContainsFunc(k.bases, func(base *typ) bool {
		return !base.is("Object") && !c.isWhollyKnown(c.classOf(base))
	})
}

// sameMeaning are groups of names that people confuse, often from another language.
var sameMeaning = [...]string{
	"length size", "contains containsKey", "add push_back append push", "empty isEmpty", "put set",
	"bool boolean", "null nullptr None", "INT_MAX MAX_VALUE MAX_INT",
}

// suggestion returns the end of a message that offers the known name that was likely meant, or "".
func suggestion(name string, known []string) string {
	slices.Sort(known)
	for _, other := range known {
		other = strings.TrimSuffix(other, "()")
		isSynonym := slices.ContainsFunc(sameMeaning[:], func(group string) bool { return oneOf(name, group) && oneOf(other, group) })
		if other != name && !strings.Contains(other, "__") && (isSynonym || isSlipOf(name, other)) {
			return "; did you mean " + other + "?"
		}
	}
	return ""
}

// isSlipOf reports whether two names differ only in capitals or, if they are long, in one letter or the order of two.
func isSlipOf(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	return a == b || max(len(a), len(b)) > 3 && max(len(a)-len(b), len(b)-len(a)) < 2 && syntax.Distance(a, b) == 1
}
