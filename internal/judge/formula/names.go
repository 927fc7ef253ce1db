package formula

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// inputNamed knows down, right and room, and the names that people give them.
func inputNamed(name string) (Value, bool) {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch isDown, isRight := has("down", "below", "bottom"), has("right"); {
	case isDown && isRight: // such as minRightDown, which is neither
		return 0, false
	case isDown:
		return down, true
	case isRight:
		return right, true
	}
	return room, syntax.HasWord("room cell val value cur curr current", name)
}

// A reference is an element such as dp[i+1][j], or a call such as solve(grid, i+1, j).
type reference struct {
	name    string
	call    bool
	indexes []index // for a call, all its arguments
}

// An index is a variable plus a number. Either may be absent.
type index struct {
	variable string
	plus     Value
}

func (r reference) shifted() bool {
	return slices.ContainsFunc(r.indexes, func(i index) bool { return i.plus != 0 })
}

// readReference also takes dp[i, j], dp.at(i).at(j) and dp.get(i).get(j).
func readReference(n *syntax.Node) (r reference, ok bool) {
	var parts []*syntax.Node
	for {
		getter := n.Kind == syntax.CallNode && len(n.Kids) == 2 && n.Kids[0].Kind == syntax.MemberNode && syntax.HasWord("at get", n.Kids[0].Text)
		if n.Kind != syntax.IndexNode && !getter {
			break
		}
		keys := n.Kids[1:]
		if keys[0].Kind == syntax.TupleNode {
			keys = keys[0].Kids
		}
		parts, n = slices.Concat(keys, parts), n.Kids[0]
		if getter {
			n = n.Kids[0]
		}
	}
	if parts == nil && n.Kind == syntax.CallNode {
		r.call, parts, n = true, n.Kids[1:], n.Kids[0]
	}
	r.name = compact(n)
	if len(parts) == 0 || libraryName(n) == "" || isFunction(libraryName(n)) {
		return r, false
	}
	for _, part := range parts {
		i, ok := readIndex(part)
		if !ok {
			return r, false
		}
		r.indexes = append(r.indexes, i)
	}
	return r, true
}

func readIndex(n *syntax.Node) (index, bool) {
	switch {
	case n.Kind == syntax.NameNode, n.Kind == syntax.MemberNode:
		return index{variable: compact(n)}, true
	case n.Kind == syntax.NumberNode:
		v, _ := number(n.Text)
		return index{plus: v}, true
	case n.Kind != syntax.BinaryNode || n.Text != "+" && n.Text != "-":
		return index{}, false
	}
	a, aOK := readIndex(n.Kids[0])
	b, bOK := readIndex(n.Kids[1])
	if n.Text == "-" {
		return index{a.variable, a.plus - b.plus}, aOK && bOK && b.variable == ""
	}
	return index{a.variable + b.variable, a.plus + b.plus}, aOK && bOK && (a.variable == "" || b.variable == "")
}

// names is what the words in a line of code stand for. They are told from where
// they stand, so any names will do.
type names struct {
	row, col  string    // the variables of this room's place
	table     string    // the array that is assigned to, or else read at a neighbour
	dungeon   string    // the array of rooms; "" where the table is filled in place
	nextRow   string    // with two rows in place of a table, the one below
	firstCall reference // the first recursive call
	hasRoom   bool      // the room is read from something other than the table
}

func (c *compiler) findNames(trees []*syntax.Node) {
	var all []reference
	visit := func(n *syntax.Node) bool {
		if r, ok := readReference(n); ok && (!r.call || r.shifted()) {
			all = append(all, r)
			return false
		}
		if input, ok := inputNamed(libraryName(n)); ok && input == room {
			c.hasRoom = true
		}
		return true
	}
	for _, tree := range trees {
		if tree.Kind == syntax.AssignNode && tree.Kids[0].Kind == syntax.IndexNode && c.table == "" {
			r, _ := readReference(tree.Kids[0])
			c.table = r.name
		}
		syntax.Walk(tree, visit)
	}
	first := func(wanted func(reference) bool) reference {
		if i := slices.IndexFunc(all, wanted); i >= 0 {
			return all[i]
		}
		return reference{}
	}
	c.firstCall = first(func(r reference) bool { return r.call })
	if c.table == "" {
		c.table = first(func(r reference) bool { return !r.call && r.shifted() }).name
	}

	pair, single := first(func(r reference) bool { return !r.call && len(r.indexes) == 2 }), first(func(r reference) bool { return len(r.indexes) == 1 })
	switch {
	case pair.name != "":
		c.row, c.col = pair.indexes[0].variable, pair.indexes[1].variable
	case c.firstCall.name != "": // the place is the two arguments that some call changes
		for at, argument := range c.firstCall.indexes {
			if first(func(r reference) bool { return at < len(r.indexes) && r.indexes[at].plus != 0 }).name != "" {
				c.row, c.col = c.col, argument.variable
			}
		}
	case single.name != "":
		c.col = single.indexes[0].variable
	}

	other := func(indexes int) string {
		return first(func(r reference) bool {
			return !r.call && len(r.indexes) == indexes && r.name != c.table && r.name != c.nextRow && !r.shifted()
		}).name
	}
	// Of the other rows that are read at this column, the last holds the rooms unless something else does.
	c.dungeon, c.nextRow = other(2), other(1)
	if c.dungeon == "" && !c.hasRoom {
		c.dungeon = other(1)
		if c.dungeon == "" {
			c.dungeon, c.nextRow = c.nextRow, ""
		}
	}
	c.hasRoom = c.hasRoom || c.dungeon != ""
}

// place is how far a reference is from this room, in rows and columns. A single
// row or column is overwritten in place, so its own element is still a neighbour's.
func (c *compiler) place(r reference) (rows, cols Value, ok bool) {
	is := func(at int, variable string) bool { return variable != "" && r.indexes[at].variable == variable }
	switch {
	case r.call:
		ok = r.name == c.firstCall.name && slices.EqualFunc(r.indexes, c.firstCall.indexes, func(a, b index) bool { return a.variable == b.variable })
		found := 0
		for at, i := range r.indexes {
			switch {
			case is(at, c.row):
				rows, found = i.plus, found+1
			case is(at, c.col):
				cols, found = i.plus, found+1
			case i.plus != 0:
				ok = false
			}
		}
		return rows, cols, ok && found == 2 && c.row != c.col
	case len(r.indexes) == 2:
		return r.indexes[0].plus, r.indexes[1].plus, is(0, c.row) && is(1, c.col) && c.row != c.col
	case len(r.indexes) != 1:
		return 0, 0, false
	case is(0, c.col):
		return 0, r.indexes[0].plus, true
	}
	return r.indexes[0].plus, 0, is(0, c.row)
}

func (c *compiler) isThisEntry(target *syntax.Node) bool {
	r, ok := readReference(target)
	if !ok {
		return target.Kind == syntax.NameNode || target.Kind == syntax.MemberNode
	}
	rows, cols, ok := c.place(r)
	return ok && rows == 0 && cols == 0
}

// reference is the input that an element or a recursive call stands for.
func (c *compiler) reference(n *syntax.Node) *node {
	r, ok := readReference(n)
	switch {
	case isFunction(r.name) && n.Kind == syntax.IndexNode:
		return c.fail(&syntax.Node{Offset: c.after(n.Kids[0])}, "Use round brackets: ( and ).")
	case !ok || c.role == baseCase:
		return c.unknown(n)
	case c.role == answer:
		return c.start(n, r)
	}
	input := func(which Value) *node { return &node{op: opInput, value: which} }
	rows, cols, ok := c.place(r)
	here, oneLine, ours := rows == 0 && cols == 0, len(r.indexes) == 1, r.call || r.name == c.table
	switch {
	case !ok && (r.call || oneLine || c.row == ""):
		return c.unknown(n)
	case !ok:
		return c.fail(n, "Use the same two indexes everywhere: [%s] for the row, then [%s] for the column.", c.row, c.col)
	case rows < 0 || cols < 0:
		return c.fail(n, "This table is filled from the princess back, so “%s” is not known yet. Use the entries below and to the right.", n.Source)
	case ours && rows == 1 && cols == 0:
		return input(down)
	case ours && rows == 0 && cols == 1:
		return input(right)
	case !here && !ours && c.table != "":
		return c.fail(n, "The table is “%s”, so the neighbours’ entries are read from “%[1]s”, not from “%s”.", c.table, r.name)
	case !here:
		return c.fail(n, "“%s” is not the entry below this room or the one to its right.", n.Source)
	case oneLine && (ours || r.name == c.nextRow):
		if r.indexes[0].variable == c.col {
			return input(down)
		}
		return input(right)
	case r.call, ours && c.hasRoom, syntax.HasWord("dp memo need table", strings.ToLower(r.name)):
		return c.fail(n, "“%s” is the entry that is being worked out. For the room’s value, write room or dungeon[i][j].", n.Source)
	case ours, r.name == c.dungeon && (!oneLine || r.indexes[0].variable == c.col):
		return input(room)
	}
	return c.unknown(n)
}

// start is the answer's input: the table at (0, 0), or a call for that room.
func (c *compiler) start(n *syntax.Node, r reference) *node {
	zeros := 0
	for _, i := range r.indexes {
		if i == (index{}) {
			zeros++
		}
	}
	switch {
	case r.name == c.dungeon:
		return c.fail(n, "“%s” holds the rooms, not the table. %s", r.name, adviceFor[answer])
	case r.shifted(), r.call && zeros != 2, !r.call && (zeros != len(r.indexes) || zeros > 2):
		return c.fail(n, "The table is filled from the princess back, so the answer comes from the entry at (0, 0). %s", adviceFor[answer])
	}
	return &node{op: opInput, value: start}
}
