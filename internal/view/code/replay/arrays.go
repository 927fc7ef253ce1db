package replay

import (
	"slices"
	"strconv"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
	"dungeongame/solver"
)

// An array is a variable that holds a list, a list of lists or a dictionary, with
// every change to the elements that could belong to a room.
type array struct {
	source
	depth int // of the call whose variable it is; 0 for a global or a field

	root       lang.Value // what the variable holds; zero while it is out of scope
	keyed      bool       // it is a dictionary
	input      bool       // it began as the dungeon, or a copy of it
	sharedRows bool       // two of its rows are the same list
	wasEmpty   bool       // the variable held it before it had an element
	rows, cols int        // the most it has had

	now     []value // by slot
	changed []bool  // by slot: it has changed since the variable was set
	log     []change
}

// A change is a new value in a slot of an array.
type change struct {
	step, slot int32
	value      value
}

// An element is a place in an array. With one index, row is 0.
type element struct {
	array    *array
	row, col int
}

func (e element) String() string {
	row, col := strconv.Itoa(e.row), strconv.Itoa(e.col)
	switch {
	case e.array.rank == 1:
		return e.array.name + "[" + col + "]"
	case e.array.keyed:
		return e.array.name + "[" + row + ", " + col + "]"
	}
	return e.array.name + "[" + row + "][" + col + "]"
}

// maxArrays is the most variables that are followed in one run.
const maxArrays = 64

// arrays follows the arrays of a running program. Library functions and
// assignments change them without telling the observer, so it compares them with
// its own copies. It keeps the part that could lie over the dungeon and a border.
type arrays struct {
	describer
	dungeon       solver.Dungeon
	height, width int // of the part that is kept
	all           []*array
	owners        map[*machine.Object]owner
	empty         map[*machine.Object]variable // where each was first seen, until it has an element that tells its rank
	cells         map[*machine.Object]element  // where each pair or small object was last read
	work          int                          // elements compared
}

// An owner is the array that a list or dictionary belongs to.
type owner struct {
	array *array
	root  lang.Value // the array's root at the time
	row   int        // -1 for the root itself
}

func newArrays(d solver.Dungeon, describe describer) arrays {
	return arrays{
		describer: describe, dungeon: d, height: d.Rows() + 2, width: d.Cols() + 2,
		owners: map[*machine.Object]owner{}, empty: map[*machine.Object]variable{}, cells: map[*machine.Object]element{},
	}
}

// rankOf is how many indexes an element of v has, or 0 when v is no array or is empty.
func rankOf(v lang.Value) int {
	var key, first lang.Value
	switch items := v.Elements(); {
	case isList(v) && len(items) > 0:
		first = items[0]
		if first.Kind() >= machine.Nothing {
			first = items[len(items)-1] // rows may be made from the last one up
		}
	case v.Kind() == machine.Map && len(v.Object.Items) > 0:
		key, first = v.Object.Items[0], v.Object.Items[1]
	default:
		return 0
	}
	switch indexes := len(key.Indexes()); {
	case indexes == 2, indexes == 1 && isRow(first):
		return 2
	case indexes == 1:
		return 1
	}
	return 0
}

// isList is also true of a NumPy array, which the engine holds as a tuple with a tag.
func isList(v lang.Value) bool {
	return v.Kind() == machine.List || v.Kind() == machine.Tuple && v.Object.Tag != 0
}

func isRow(v lang.Value) bool { return isList(v) || v.Kind() == machine.Map }

// ownerOf reports false for a row that has been moved or taken out, as from a queue.
func (t *arrays) ownerOf(container lang.Value) (owner, bool) {
	o, ok := t.owners[container.Object]
	if ok && o.row >= 0 && !o.array.keyed {
		rows := o.root.Elements()
		ok = o.row < len(rows) && rows[o.row].Object == container.Object
	}
	return o, ok && o.array.root == o.root
}

// find is the element that a container and a key name. A whole row is no element.
func (t *arrays) find(container, key lang.Value) (element, bool) {
	o, ok := t.ownerOf(container)
	if !ok {
		return element{}, false
	}
	if key.Kind() == machine.Int {
		return element{o.array, max(0, o.row), int(key.N)}, o.array.rank == 1 || o.row >= 0
	}
	if indexes := key.Indexes(); len(indexes) == 2 && o.array.rank == 2 && o.row < 0 {
		row, col := indexes[0], indexes[1]
		if rows := container.Elements(); len(rows) > 0 { // NumPy counts a negative index from the end
			cols := len(rows[0].Elements())
			row, col = (row+len(rows))%len(rows), (col+cols)%max(1, cols)
		}
		return element{o.array, row, col}, true
	}
	return element{}, false
}

// readRow notes by which index a list was last reached, when it is several rows of its table.
func (t *arrays) readRow(table, key, list lang.Value) {
	if o, ok := t.ownerOf(table); ok && o.array.sharedRows && o.row < 0 && isRow(list) {
		t.owners[list.Object] = owner{o.array, o.root, int(key.N)}
	}
}

// slot is the index of an element in its array's copy, or -1 when it is not kept.
func (t *arrays) slot(e element) int {
	switch {
	case e.row < 0, e.col < 0, e.row >= t.height, e.col >= t.height*t.width, e.array.rank == 2 && e.col >= t.width:
		return -1
	}
	return e.row*t.width + e.col
}

func (t *arrays) element(a *array, slot int) element {
	if a.rank == 1 {
		return element{a, 0, slot}
	}
	return element{a, slot / t.width, slot % t.width}
}

// set logs an element's value at a step.
func (t *arrays) set(a *array, slot int, v value, step int) {
	for len(a.now) <= slot {
		a.now, a.changed = append(a.now, unset), append(a.changed, false)
	}
	a.now[slot], a.changed[slot] = v, true
	a.log = append(a.log, change{int32(step), int32(slot), v})
}

// elementOf is the element of a list that is this very object. One that has been moved, as by a sort, has none.
func (t *arrays) elementOf(cell lang.Value) (element, bool) {
	e, known := t.cells[cell.Object]
	if !known {
		return e, false
	}
	items := e.array.root.Elements()
	if e.array.rank == 2 && uint(e.row) < uint(len(items)) {
		items = items[e.row].Elements()
	}
	return e, e.col >= 0 && e.col < len(items) && items[e.col] == cell
}

// differs reports whether the copy of an element has another value.
func (t *arrays) differs(e element, v value) bool {
	slot := t.slot(e)
	return slot >= 0 && slot < len(e.array.now) && e.array.now[slot] != v
}

// holdsRoom reports whether an element still has the value of its room.
func (t *arrays) holdsRoom(e element) bool {
	slot := t.slot(e)
	return e.array.input && slot >= 0 && slot < len(e.array.changed) && !e.array.changed[slot]
}

// leave forgets the variables of a call that has returned.
func (t *arrays) leave(depth int) {
	for _, a := range t.all {
		if a.depth == depth {
			a.root = lang.Value{}
		}
	}
}

// A variable belongs to the call at a depth. Globals and fields are at depth 0.
type variable struct {
	lang.Variable
	depth int
}

// A difference is what a comparison found in one array.
type difference struct {
	array   *array
	fresh   bool // the variable holds another list than before
	changes []change
}

// update compares every array with the program's, and logs what differs at this step.
// It returns the last difference that it found, or one with no array.
func (t *arrays) update(step int, variables []variable) (last difference) {
	for _, a := range t.all {
		if slices.ContainsFunc(variables, func(v variable) bool { return a.depth == v.depth && a.name == v.Name && a.root != v.Value }) {
			a.root = lang.Value{}
		}
	}
	for _, a := range t.all {
		if a.root.Object != nil {
			if changes := t.compare(a, step); len(changes) > 0 {
				last = difference{a, false, changes}
			}
		}
	}
	// Tables come first, so that a variable which holds one of their rows or elements is no array of its own.
	for rank := 2; rank >= 1; rank-- {
		for _, v := range variables {
			if a := t.follow(v, rank); a != nil {
				last = difference{a, true, t.compare(a, step)}
				clear(a.changed)
				a.input = t.isDungeon(a)
			}
		}
	}
	return last
}

// follow starts to follow what a variable holds, if that is a new array of this rank. Otherwise it returns nil.
func (t *arrays) follow(v variable, rank int) *array {
	if _, isElement := t.elementOf(v.Value); isElement || !isRow(v.Value) {
		return nil
	}
	first, wasEmpty := t.empty[v.Value.Object]
	if wasEmpty {
		v = variable{first.Variable, min(first.depth, v.depth)}
	} else if len(v.Value.Object.Items) == 0 {
		t.empty[v.Value.Object] = v
	}
	if _, owned := t.ownerOf(v.Value); owned || rankOf(v.Value) != rank {
		return nil
	}
	delete(t.empty, v.Value.Object)
	at := slices.IndexFunc(t.all, func(a *array) bool { return a.source == source{v.Name, rank} && a.depth == v.depth })
	if at < 0 && len(t.all) == maxArrays {
		return nil
	} else if at < 0 {
		at, t.all = len(t.all), append(t.all, &array{source: source{v.Name, rank}, depth: v.depth})
	}
	a := t.all[at]
	a.root, a.keyed, a.wasEmpty = v.Value, v.Value.Kind() == machine.Map, wasEmpty
	t.owners[v.Value.Object] = owner{a, a.root, -1}
	return a
}

func (t *arrays) isDungeon(a *array) bool {
	d := t.dungeon
	if a.rank != 2 || a.rows != d.Rows() || a.cols != d.Cols() {
		return false
	}
	for slot, v := range a.now {
		if p := (solver.Pos{Row: slot / t.width, Col: slot % t.width}); d.Contains(p) && v != (value{number: int64(d.Room(p))}) {
			return false
		}
	}
	return true
}

// compare logs the elements of a that differ from its copy, and returns those changes.
func (t *arrays) compare(a *array, step int) []change {
	logged, seen := len(a.log), make([]bool, len(a.now))
	see := func(row, col int, item lang.Value) {
		slot := t.slot(element{a, row, col})
		t.work++
		if slot < 0 {
			return
		}
		if slot < len(seen) {
			seen[slot] = true
		}
		if v := t.valueOf(item); slot < len(a.now) && a.now[slot] != v || slot >= len(a.now) && v != unset {
			t.set(a, slot, v, step)
		}
	}
	seeRow := func(row int, list lang.Value, most int) {
		items := list.Elements()
		a.cols = max(a.cols, len(items))
		for col, item := range items[:min(len(items), most)] {
			see(row, col, item)
		}
		list.Entries(func(key, item lang.Value) {
			if key.Kind() == machine.Int {
				see(row, int(key.N), item)
			}
		})
	}
	var previous lang.Value
	takeRow := func(row int, list lang.Value) {
		if isRow(list) {
			a.sharedRows, previous = a.sharedRows || list == previous, list
			if o, known := t.ownerOf(list); !a.sharedRows || !known || o.array != a {
				t.owners[list.Object] = owner{a, a.root, row}
			}
			seeRow(row, list, t.width)
		}
	}

	if rows := a.root.Elements(); a.rank == 1 {
		seeRow(0, a.root, t.height*t.width)
	} else {
		a.rows = max(a.rows, len(rows))
		for row, list := range rows[:min(len(rows), t.height)] {
			takeRow(row, list)
		}
		a.root.Entries(func(key, item lang.Value) {
			if indexes := key.Indexes(); len(indexes) == 2 {
				see(indexes[0], indexes[1], item)
			} else if len(indexes) == 1 {
				takeRow(indexes[0], item)
			}
		})
	}
	for slot, there := range seen {
		if !there && a.now[slot] != unset {
			t.set(a, slot, unset, step)
		}
	}
	return a.log[logged:]
}
