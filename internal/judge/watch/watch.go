// Package watch notes what one call of the learner's code does: the lines that run,
// its variables, and each element that it reads and writes.
package watch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
)

// maxEvents is the most events that a run keeps.
const maxEvents = 20_000

// A Run is what was seen of one call. It is a [lang.Observer].
type Run struct {
	Instance *lang.Instance // the instance that it observes
	Result   lang.Result
	AtEnd    []lang.Variable // the variables in sight at the line that an error or a limit names

	Lines     map[int]*Line
	Variables []Variable // in the order in which they were first seen
	Events    []Event
	Cut       bool // there were more events than are kept

	// SharedRows names a table whose first two rows were one list, or is "".
	SharedRows string
	// Replaced has the tables that were given another list, or another row, after one of their elements was used.
	Replaced map[string]bool

	call    *Call
	lists   map[*machine.Object]list
	holders map[list]*machine.Object
}

// A Line is a line of source that ran.
type Line struct {
	Function string
	Visits   int
}

// A Variable is a name, as one function sees it.
type Variable struct {
	Name, Function string
	Rank           int  // 0 for a number, 1 for a list, 2 for a list of lists
	Keyed          bool // it is a map
	First          int  // the first element of a list of lists, when it was first seen
	Number         int  // its value, when it was only ever seen with one whole number other than 0
	Changes        bool // it was seen with other values too
}

// A Call is one call of a function.
type Call struct {
	Parent   *Call
	Function string
	Numbers  []int // its arguments that are whole numbers
	Result   lang.Value
	Worked   bool // it wrote an element, or called its own function

	reads int // since its latest write
}

func (c *Call) String() string {
	var numbers []string
	for _, n := range c.Numbers {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return c.Function + "(" + strings.Join(numbers, ", ") + ")"
}

// Recursive reports whether the call was made by its own function.
func (c *Call) Recursive() bool { return c.Parent != nil && c.Parent.Function == c.Function }

// An Action is the kind of an event.
type Action uint8

// The actions.
const (
	Read    Action = iota
	Set            // wrote a value without reading any element first, as when a table is filled
	Compute        // wrote a value after reading elements
	Return
)

// An Event is one thing that a call did with a value that is not a list.
type Event struct {
	Action  Action
	Call    *Call
	Element Element // zero for Return
	Value   lang.Value
}

// Writes reports whether the event changed an element.
func (e Event) Writes() bool { return e.Action == Set || e.Action == Compute }

// An Element is a place in a list or a map, under the name by which the code reached it.
type Element struct {
	Table string // the variable; "" when it has no name
	Row   int    // in a list of lists; otherwise −1
	Col   int    // in a list; −1 in a map
	Key   string // in a map
}

func (e Element) String() string {
	switch {
	case e.Col < 0:
		return e.Table + "[" + e.Key + "]"
	case e.Row < 0:
		return fmt.Sprintf("%s[%d]", e.Table, e.Col)
	}
	return fmt.Sprintf("%s[%d][%d]", e.Table, e.Row, e.Col)
}

// A list is where a list or a map belongs.
type list struct {
	table string
	row   int
}

// New returns an empty run. Set its Instance before the call starts.
func New() *Run {
	return &Run{Lines: map[int]*Line{}, Replaced: map[string]bool{}, lists: map[*machine.Object]list{}, holders: map[list]*machine.Object{}}
}

// Line notes a line. Its variables are noted on its first few visits.
func (r *Run) Line(number int) {
	if r.call == nil {
		return
	}
	if r.Lines[number] == nil {
		r.Lines[number] = &Line{Function: r.call.Function}
	}
	r.Lines[number].Visits++
	if r.Lines[number].Visits <= 5 {
		r.noteVariables()
	}
}

// End notes the result. An endless loop may be in an outer call, whose variables then matter.
func (r *Run) End() {
	r.Result = r.Instance.Result()
	if r.Result.Err == nil {
		return
	}
	up, blamed := 0, r.Lines[r.Result.Err.Line]
	for call := r.call; blamed != nil && call != nil && call.Parent != nil && call.Function != blamed.Function; call = call.Parent {
		up++
	}
	r.AtEnd = r.inSight(up)
}

// inSight returns the variables that an open call can use: 0 is the innermost, 1 its caller.
func (r *Run) inSight(up int) []lang.Variable {
	all := r.Instance.Locals(up)
	for _, object := range all {
		all = append(all, object.Value.Fields()...)
	}
	return append(all, r.Instance.Globals()...)
}

func (r *Run) noteVariables() {
	for _, v := range r.inSight(0) {
		seen := Variable{Name: v.Name, Function: r.call.Function, Keyed: v.Value.Kind() == machine.Map}
		switch v.Value.Kind() {
		case machine.Int, machine.Float, machine.Map:
		case machine.List:
			seen.Rank = 1
			if rows := v.Value.Elements(); len(rows) > 0 && rows[0].Kind() == machine.List {
				seen.Rank = 2
				if row := rows[0].Elements(); len(row) > 0 {
					seen.First = int(row[0].N)
				}
				if len(rows) > 1 && rows[0] == rows[1] {
					r.SharedRows = v.Name
				}
			}
		default:
			continue
		}
		at := slices.IndexFunc(r.Variables, func(old Variable) bool { return old.Name == seen.Name && old.Function == seen.Function })
		if at < 0 {
			at, r.Variables = len(r.Variables), append(r.Variables, seen)
		}
		known := &r.Variables[at]
		known.Rank = max(known.Rank, seen.Rank)
		if n, whole := v.Value.Whole(); whole && n != 0 {
			known.Changes = known.Changes || known.Number != 0 && known.Number != int(n)
			known.Number = int(n)
		}
	}
}

// Call notes the start of a call.
func (r *Run) Call(name string, args []lang.Value) {
	r.call = &Call{Parent: r.call, Function: name, Result: machine.Unset}
	for _, arg := range args {
		if arg.Kind() == machine.Int {
			r.call.Numbers = append(r.call.Numbers, int(arg.N))
		}
	}
	if r.call.Recursive() {
		r.call.Parent.Worked = true
	}
}

// Return notes the end of a call.
func (r *Run) Return(result lang.Value) {
	if r.call == nil {
		return
	}
	r.call.Result = result
	r.add(Event{Action: Return, Call: r.call, Value: result})
	if parent := r.call.Parent; parent != nil {
		parent.reads += r.call.reads
	}
	r.call = r.call.Parent
}

// Read notes that an element was read.
func (r *Run) Read(container, key, value lang.Value) {
	if r.call == nil {
		return
	}
	if value.Kind() != machine.List {
		r.call.reads++
	}
	r.access(Read, container, key, value)
}

// Write notes that an element was written.
func (r *Run) Write(container, key, value lang.Value) {
	if r.call == nil {
		return
	}
	action := Set
	if r.call.reads > 0 {
		action = Compute
	}
	r.call.reads, r.call.Worked = 0, true
	r.access(action, container, key, value)
}

func (r *Run) access(action Action, container, key, value lang.Value) {
	if r.Cut || container.N != 0 || container.Kind() != machine.List && container.Kind() != machine.Map {
		return
	}
	place := r.placeOf(container)
	e := Element{Table: place.table, Row: place.row, Col: int(key.N)}
	switch {
	case container.Kind() == machine.Map && key.Kind() == machine.Record:
		e.Col, e.Key = -1, fmt.Sprint(key.Indexes())
	case container.Kind() == machine.Map:
		e.Col, e.Key = -1, key.String()
	case key.Kind() != machine.Int:
		return
	case e.Col < 0:
		e.Col += len(container.Object.Items)
	}
	switch {
	case value.Kind() == machine.List && e.Row < 0 && e.Col >= 0:
		r.lists[value.Object] = list{e.Table, e.Col}
		if action == Compute {
			r.Replaced[e.Table] = true
		}
	case value.Kind() != machine.List && e.Table != "":
		if holder := r.holders[place]; holder != nil && holder != container.Object {
			r.Replaced[e.Table] = true
		}
		r.holders[place] = container.Object
		r.add(Event{action, r.call, e, value})
	}
}

// placeOf finds the name of a list or a map the first time that it is used.
func (r *Run) placeOf(container lang.Value) list {
	place, known := r.lists[container.Object]
	if !known {
		place.row = -1
		variables := r.inSight(0)
		if i := slices.IndexFunc(variables, func(v lang.Variable) bool { return v.Value == container }); i >= 0 {
			place.table = variables[i].Name
		}
		r.lists[container.Object] = place
	}
	return place
}

func (r *Run) add(e Event) {
	r.Cut = len(r.Events) == maxEvents
	if !r.Cut {
		r.Events = append(r.Events, e)
	}
}

// SharedEntry finds a call that did no work of its own, and returned what a call of the
// same function with other arguments had stored. It returns that read, and the other call.
func (r *Run) SharedEntry() (read Event, writer *Call) {
	stored := map[Element]*Call{}
	for _, e := range r.Events {
		switch by := stored[e.Element]; {
		case e.Writes() && e.Value == e.Call.Result:
			stored[e.Element] = e.Call
		case e.Action == Read && by != nil && !e.Call.Worked && e.Call.Recursive() && e.Call.Result == e.Value &&
			by.Function == e.Call.Function && !slices.Equal(by.Numbers, e.Call.Numbers):
			return e, by
		}
	}
	return Event{}, nil
}
