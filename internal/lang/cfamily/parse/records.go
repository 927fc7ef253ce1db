package parse

import (
	"slices"
	"strconv"
)

// generated parses members that Java writes for a record or an enum. They have
// no line, as they are not in the learner's file.
func generated(class, source string) []*Node {
	n := Source("class "+class+" {"+source+"}", false, func() {}).List[0]
	n.Walk(func(n *Node) { n.Line, n.Span = 0, Span{} })
	return n.List
}

// completeRecord adds a record's fields, and the methods that it does not write itself.
func completeRecord(n *Node, components []*Node) {
	assign, equal, hash, text := "", "true", "", ""
	for i, v := range components {
		assign += "this." + v.Text + " = " + v.Text + ";"
		equal += " && Objects.equals(this." + v.Text + ", that." + v.Text + ")"
		hash += "h = h * 31 + Objects.hashCode(this." + v.Text + ");"
		text += `+"` + ", "[:2*min(i, 1)] + v.Text + `="+` + v.Text
	}
	members := generated(n.Text, n.Text+"() {"+assign+"}"+
		"boolean equals(Object o) { return o instanceof "+n.Text+" that && "+equal+"; }"+
		"int hashCode() { int h = 0; "+hash+" return h; }"+
		`String toString() { return "`+n.Text+`["`+text+`+"]"; }`)
	constructor := members[0]
	constructor.List = components
	for _, v := range components {
		members = append(members, &Node{Kind: Function, Text: v.Text, Type: v.Type, Body: &Node{Kind: Return, Value: &Node{Kind: Name, Text: v.Text}}})
	}
	for _, m := range n.List {
		if m.Kind == Variable && !m.Has(Static) {
			*m = Node{Kind: Gap, Flags: Certain, Line: m.Line, Text: "a record has only the fields in its ( ); put this one there, or write a class"}
		} else if m.Text == Constructor && m.Has(Explicit) {
			m.List, m.Body.List = components, append(m.Body.List, constructor.Body)
		}
		members = slices.DeleteFunc(members, func(f *Node) bool {
			return m.Kind == Function && f.Text == m.Text && sameParameters(f, m)
		})
	}
	for _, v := range components {
		field := *v
		field.Flags |= Const
		members = append(members, &field)
	}
	n.List = slices.Concat(members, n.List)
}

// javaEnum reads the constants of an enum as static fields of the class n.
func (p *parser) javaEnum(n *Node) {
	n.Bases = append(n.Bases, &Node{Kind: Name, Text: "Enum", Line: p.ahead(-1).line})
	n.Flags |= Explicit // Java gives it members that are not written here.
	names := ""
	for i := 0; p.isName() && (i == 0 || p.ahead(-1).text == ","); i++ {
		name := p.name()
		names += name + ","
		field := generated(n.Text, "static "+n.Text+" "+name+" = ("+n.Text+") new "+n.Text+"().__named("+strconv.Itoa(i)+`, "`+name+`");`)[0]
		if p.is("(") {
			field.Value.Value.Callee.Owner.Value = p.arguments()
		}
		if p.is("{") {
			p.uncovered("an enum constant with a body")
		}
		n.List = append(n.List, field)
		p.accept(",")
	}
	n.List = append(n.List, generated(n.Text, "static "+n.Text+"[] values() { return new "+n.Text+"[] {"+names+"}; }")...)
	if !p.is("}") {
		p.expect(";")
	}
}
