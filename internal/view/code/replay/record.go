// Package replay records one run of the learner's code and plays it on the board.
//
// A recording keeps the run as steps. A study of a few small dungeons tells
// which room each element of an array stands for, and what its value means.
// [NewShow] puts the two together, and sets the table against what it should hold.
package replay

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
	"dungeongame/solver"
)

// The limits of a recording.
const (
	MaxSteps = 20_000                                // the steps that are kept
	MaxRooms = judge.ProblemSide * judge.ProblemSide // the largest dungeon that is recorded
	MaxWork  = 40_000_000                            // the engine's steps, plus the elements compared
	maxReads = 8                                     // the latest reads that are kept for a step
)

type kind uint8

const (
	called   kind = iota // a function was entered
	returned             // it returned
	wrote                // one element got a value
	filled               // several elements did
	created              // a variable got a new array
	ranLine              // a line ran and did none of those
	failed               // the run ended with an error
)

// A step is one thing that the code did, with the state just after it.
type step struct {
	kind   kind
	line   int
	clock  int     // the number of lines that had started, which is the same in every recording of a run
	call   *call   // the innermost open call
	target element // what was written; for filled and created, only its array
	value  value   // what was written or returned; unset when several values were
	reads  []read
	locals []local
}

// A read is an element that the code read, or a result that it got from a call.
type read struct {
	element
	call  *call // in place of the element
	value value
	room  bool // the element still held its room's value
}

// A call is one call of a function.
type call struct {
	parent   *call
	depth    int // 1 for the solution itself
	function string
	args     []value // those that are whole numbers
	result   value
	rooms    []solver.Pos // the first few that it read itself
	cached   bool         // the result came from @cache, and the function did not run

	began int    // the clock when it was called
	line  int    // the line that is running in it
	reads []read // since its latest step
	mark  int    // how many of those came before the running line
}

func (c *call) String() string {
	args := make([]string, len(c.args))
	for i, arg := range c.args {
		args[i] = arg.short()
	}
	return c.function + "(" + strings.Join(args, ", ") + ")"
}

// A request says what to record.
type request struct {
	Dungeon solver.Dungeon
	Before  solver.Dungeon // if it has rooms, the code runs on it first and keeps its state
	ByLine  bool           // every line that runs is a step
	Limit   int            // the most work
	Steps   int            // of the engine, as the judge counted them; 0 for a run whose progress is not shown
}

// A recording is the steps of one run.
type recording struct {
	request
	steps     []step
	arrays    arrays
	result    lang.Result
	cut       bool // a limit ended the recording before the run ended
	recursive map[string]bool
	created   map[source]int // how many times each got a new array
}

// A recorder is the engine's observer while it makes a recording.
type recorder struct {
	*recording
	instance *lang.Instance
	deaf     bool // the run is not the one to record, or is over
	pieceEnd int  // of arrays.work

	call      *call
	caches    map[*machine.Object]string // the function of each @cache
	touched   []lang.Value               // the cells that the running line has read
	clock     int
	unchanged map[int]int // by line: how many comparisons in a row found nothing after it
}

// record runs code that can be run.
func record(m *job.Meter, code *judge.Code, asked request) *recording {
	r := &recorder{
		recording: &recording{request: asked, arrays: newArrays(asked.Dungeon, code.Program.Describe), recursive: map[string]bool{}, created: map[source]int{}},
		caches:    map[*machine.Object]string{}, unchanged: map[int]int{},
	}
	r.instance = code.NewInstance(lang.Options{Observer: r})
	defer r.free()
	run := func(d solver.Dungeon, deaf bool) {
		const piece, watched = 2500, 4 // code that is watched runs several times slower
		r.deaf = deaf
		r.instance.Start(code.Entry.Arguments(d), int64(r.Limit))
		for ended := false; !ended && !r.cut; m.Spend(piece * watched) {
			r.pieceEnd = r.arrays.work + piece
			ended = r.instance.Run(piece)
			if r.Steps > 0 {
				ran := float64(r.instance.Result().Steps) / float64(r.Steps)
				m.Share = min(1, max(m.Share, ran, float64(len(r.steps))/MaxSteps, float64(r.arrays.work)/float64(r.Limit)))
			}
		}
	}
	if r.Before.Rows() > 0 {
		run(r.Before, true)
	}
	run(r.Dungeon, false)
	r.result = r.instance.Result()
	if err := r.result.Err; err != nil && err.Kind == lang.StepLimit {
		r.cut = true
	} else if err != nil && r.call != nil {
		r.add(step{kind: failed, line: err.Line, reads: r.call.reads})
	}
	return r.recording
}

// free lets go of the program's memory.
func (r *recorder) free() {
	r.deaf = true
	r.instance.Stop()
	r.arrays.owners, r.arrays.empty, r.arrays.cells = nil, nil, nil
	for _, a := range r.arrays.all {
		a.root, a.now, a.changed = lang.Value{}, nil, nil
	}
}

func (r *recorder) add(s step) {
	const cost = 100 // about as much time as this many steps of the engine
	s.clock, s.call, s.locals, s.reads = r.clock, r.call, r.arrays.copyLocals(r.instance.Locals(0)), slices.Clone(s.reads)
	r.steps = append(r.steps, s)
	r.arrays.work += cost
}

// addWithReads adds a step of the running line, which uses up what has been read.
func (r *recorder) addWithReads(s step) {
	s.line, s.reads = cmp.Or(r.call.line, r.instance.Line()), r.call.reads // an empty function starts no line
	r.add(s)
	r.call.reads, r.call.mark = r.call.reads[:0], 0
}

// thisLine is the latest step, if the running line made it.
func (r *recorder) thisLine() *step {
	if s := &r.steps[len(r.steps)-1]; s.clock == r.clock && s.call == r.call && s.kind != called {
		return s
	}
	return nil
}

func (r *recorder) compare(step int) difference {
	var shared, locals []variable
	for _, global := range r.instance.Globals() {
		shared = append(shared, variable{global, 0})
	}
	for _, local := range r.instance.Locals(0) {
		locals = append(locals, variable{local, r.call.depth})
		for _, field := range local.Value.Fields() {
			if local.Name != "this" {
				field.Name = local.Name + "." + field.Name
			}
			shared = append(shared, variable{field, 0})
		}
	}
	r.arrays.work += 10 * (len(locals) + len(shared))
	return r.arrays.update(step, append(shared, locals...))
}

// worthComparing reports whether the running line may have changed an array unseen. A
// comparison costs as much as the dungeon, so lines that never do so are soon skipped.
func (r *recorder) worthComparing() bool {
	const elementsPerLine = 10_000
	return r.unchanged[r.call.line] < max(2, elementsPerLine/(r.arrays.height*r.arrays.width))
}

// findChanges makes a step of what the running line changed without telling the observer.
func (r *recorder) findChanges() {
	for _, cell := range r.touched {
		if e, ok := r.arrays.elementOf(cell); ok && r.arrays.differs(e, r.arrays.valueOf(cell)) {
			r.wroteCell(e, cell)
		}
	}
	r.touched = r.touched[:0]
	if r.call.line == 0 || !r.worthComparing() {
		return
	}
	at, last := len(r.steps), r.thisLine()
	if last != nil {
		at--
	}
	d := r.compare(at)
	r.unchanged[r.call.line]++
	if d.array == nil {
		return
	}
	r.unchanged[r.call.line] = 0
	if last != nil {
		return
	}
	s := step{kind: filled, target: element{array: d.array}, value: commonValue(d.changes)}
	switch {
	case len(d.changes) == 1 && s.value != unset && (!d.fresh || d.array.keyed):
		s.kind, s.target = wrote, r.arrays.element(d.array, int(d.changes[0].slot))
	case d.fresh:
		s.kind = created
		r.created[d.array.source]++
	}
	r.addWithReads(s)
}

// commonValue is the value that all the changes set, or else unset.
func commonValue(changes []change) value {
	if len(changes) == 0 || slices.ContainsFunc(changes, func(c change) bool { return c.value != changes[0].value }) {
		return unset
	}
	return changes[0].value
}

func (c *call) noteRead(latest read) {
	if slices.Contains(c.reads[c.mark:], latest) {
		return
	}
	if len(c.reads) == maxReads {
		c.reads, c.mark = slices.Delete(c.reads, 0, 1), max(0, c.mark-1)
	}
	c.reads = append(c.reads, latest)
}

// listening reports whether to take note of an event. It pauses the engine at the
// end of a piece of work and at a limit.
func (r *recorder) listening() bool {
	if r.deaf {
		return false
	}
	r.cut = len(r.steps) >= MaxSteps || r.arrays.work > r.Limit
	if r.cut || r.arrays.work > r.pieceEnd {
		r.instance.Pause()
	}
	return r.call != nil
}

func (r *recorder) Line(line int) {
	if !r.listening() {
		return
	}
	r.findChanges()
	if c := r.call; r.ByLine && c.line > 0 && r.thisLine() == nil {
		r.add(step{kind: ranLine, line: c.line, reads: c.reads[c.mark:]})
	}
	r.call.line, r.call.mark = line, len(r.call.reads)
	r.clock++
}

func (r *recorder) Call(name string, args []lang.Value) {
	r.listening()
	if r.deaf {
		return
	}
	c := &call{parent: r.call, depth: 1, function: name, began: r.clock}
	line := r.instance.Line()
	if c.parent != nil {
		c.depth, line = c.parent.depth+1, c.parent.line
	} else {
		// A constructor may have run before the solution.
		r.steps, r.created = r.steps[:0], map[source]int{}
		for _, a := range r.arrays.all {
			*a = array{source: a.source, depth: a.depth}
		}
	}
	for _, arg := range args {
		if arg.Kind() == machine.Int {
			c.args = append(c.args, r.arrays.valueOf(arg))
		}
	}
	const lookBack = 4
	for open := c.parent; open != nil && c.depth-open.depth <= lookBack; open = open.parent {
		r.recursive[name] = r.recursive[name] || open.function == name
	}
	r.call = c
	r.add(step{kind: called, line: line})
	if c.parent == nil || slices.ContainsFunc(args, func(arg lang.Value) bool { _, owned := r.arrays.ownerOf(arg); return !owned && rankOf(arg) == 2 }) {
		r.compare(len(r.steps) - 1)
	}
}

func (r *recorder) Return(result lang.Value) {
	if !r.listening() {
		return
	}
	// A comparator runs while the library is changing an array. So what differs
	// after a call of one line is left to the line that made the call.
	c := r.call
	if c.parent == nil || r.clock > c.began+1 {
		r.findChanges()
	}
	reads := slices.Clone(c.reads)
	c.result = r.arrays.valueOf(result)
	r.addWithReads(step{kind: returned, value: c.result})
	r.arrays.leave(c.depth)
	r.call, c.reads = c.parent, nil
	if r.call == nil {
		return
	}
	if r.recursive[c.function] {
		r.call.noteRead(read{call: c, value: c.result})
		return
	}
	// What a helper such as max or get has read counts for its caller.
	for _, inner := range reads {
		r.call.noteRead(inner)
	}
}

func (r *recorder) Read(container, key, item lang.Value) {
	if !r.listening() {
		return
	}
	if e, ok := r.arrays.find(container, key); ok {
		if isCell(item) {
			r.arrays.cells[item.Object], r.touched = e, append(r.touched, item)
		}
		room := r.arrays.holdsRoom(e)
		r.call.noteRead(read{element: e, value: r.arrays.valueOf(item), room: room})
		if room && len(r.call.rooms) < maxReads {
			r.call.rooms = append(r.call.rooms, solver.Pos{Row: e.row, Col: e.col})
		}
	} else if e, ok := r.arrays.elementOf(container); ok {
		r.call.noteRead(read{element: e, value: r.arrays.valueOf(container)})
	} else if function, ok := r.caches[container.Object]; ok {
		hit := &call{function: function, cached: true}
		for _, index := range key.Indexes() {
			hit.args = append(hit.args, value{number: int64(index)})
		}
		r.call.noteRead(read{call: hit, value: r.arrays.valueOf(item)})
	} else {
		r.arrays.readRow(container, key, item)
	}
}

func (r *recorder) Write(container, key, item lang.Value) {
	if !r.listening() {
		return
	}
	if e, ok := r.arrays.elementOf(container); ok {
		r.wroteCell(e, container)
	} else if e, ok := r.arrays.find(container, key); ok {
		r.wrote(e, r.arrays.valueOf(item))
	} else if last := &r.steps[len(r.steps)-1]; container.Kind() == machine.Map && last.kind == returned && last.clock == r.clock && last.value == r.arrays.valueOf(item) {
		// @cache keeps a result just after the call returns, in a dictionary that has no name.
		r.caches[container.Object] = last.call.function
	}
}

// wroteCell notes a write to a part of an element, as in dp[i][j][0] = 1. Finding the element was no read of it.
func (r *recorder) wroteCell(e element, cell lang.Value) {
	c := r.call
	c.reads = slices.DeleteFunc(c.reads, func(read read) bool { return read.element == e })
	c.mark = min(c.mark, len(c.reads))
	r.wrote(e, r.arrays.valueOf(cell))
}

func (r *recorder) wrote(e element, v value) {
	slot, last := r.arrays.slot(e), &r.steps[len(r.steps)-1]
	e.array.cols = max(e.array.cols, e.col+1)
	switch blind := len(r.call.reads) == 0; {
	case blind && (last.kind == wrote || last.kind == filled) && len(last.reads) == 0 && last.line == r.call.line && last.target.array == e.array && last.value == v:
		// A loop that fills an array with one value is one step.
		last.kind, last.clock, last.locals = filled, r.clock, nil
	case blind && slot < 0:
	default:
		r.addWithReads(step{kind: wrote, target: e, value: v})
	}
	if slot >= 0 {
		r.arrays.set(e.array, slot, v, len(r.steps)-1)
	}
}
