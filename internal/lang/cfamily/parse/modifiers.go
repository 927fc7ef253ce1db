package parse

import "slices"

// Flags are the modifiers of a Node.
type Flags uint32

// The modifiers.
const (
	Static    Flags = 1 << iota
	Const           // const, constexpr or final
	Constexpr       // constexpr, also on an If
	Virtual         // a virtual function, or an abstract class, interface or method
	Native          // a Java method without a body, written in Go
	Public
	Protected
	Private
	Mutable  // a C++ field or lambda
	Friend   // a friend function, or a Class that has friends
	Extern   // extern or inline: the variable may be declared again, and needs no other definition
	Ignored  // any other modifier, which changes nothing here
	Override // a method with @Override or override
	Variadic // a Java parameter written with ...

	Namespace  // a Class that is a C++ namespace
	Interface  // a Class that is a Java interface
	Generic    // a Name written with <>, even empty ones
	Tagged     // a Name written after struct or class, which declares it
	Wildcard   // a Java type argument written with ?
	Implements // a base class written after implements
	Rvalue     // a Reference written with &&
	Explicit   // a C++ parameter written with "this", or a member that is defined outside its class
	Incomplete // a file that may use names and macros from elsewhere
	Certain    // a Gap that is a syntax error in the real language too
	Doubtful   // a Gap that may be one
	Enum       // a Typedef that is a C++ enum; an enum class is a Namespace too

	access      = Public | Protected | Private
	anyModifier = Variadic - 1
)

var javaModifiers = map[string]Flags{
	"static": Static, "final": Const, "abstract": Virtual, "native": Native, "public": Public, "protected": Protected, "private": Private,
	"volatile": Ignored, "transient": Ignored, "strictfp": Ignored, "synchronized": Ignored, "default": Ignored, "sealed": Ignored,
}

var cppModifiers = map[string]Flags{
	"static": Static, "const": Const, "constexpr": Const | Constexpr, "virtual": Virtual, "mutable": Mutable, "friend": Static | Friend,
	"thread_local": Static, "extern": Extern, "inline": Extern, "explicit": Ignored, "consteval": Ignored, "constinit": Ignored,
	"register": 0, "typename": 0, "volatile": 0,
}

// modifiers reads the words, annotations and attributes of a declaration. It refuses those that are not allowed.
func (p *parser) modifiers(allowed Flags) (flags Flags) {
	known := javaModifiers
	if p.cpp {
		known = cppModifiers
	}
	for seen := []string(nil); ; p.skip() {
		t, next := p.tok(), p.ahead(1)
		flag, isModifier := known[t.text]
		switch {
		case isModifier && (!oneOf(t.text, "default synchronized sealed") || next.isWord() || t.text != "sealed" && next.text == "<"):
			if flag&^allowed != 0 || flag&access != 0 && flags&access != 0 || slices.Contains(seen, t.text) {
				p.refuse(t.line, t.text+" is not allowed here")
			}
			flags, seen = flags|flag, append(seen, t.text)
		case p.cpp && t.text == "[" && next.text == "[":
		case p.cpp && oneOf(t.text, "__attribute__ alignas"):
			p.next()
		case !p.cpp && t.text == "non" && p.ahead(2).text == "sealed":
			p.next()
		case !p.cpp && t.text == "@" && next.text == "Override":
			flags |= Override
			p.next()
		case !p.cpp && t.text == "@" && next.text != "interface":
			for p.skip(); p.ahead(1).text == "."; p.skip() {
				p.skip()
			}
			if p.ahead(1).text == "(" {
				p.skip()
			}
		default:
			return flags
		}
	}
}
