package recursion

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A State is how far a call in the tree has come. Its value is the style sheet's name for it.
type State string

// The states.
const (
	Future   State = "future"   // not called yet
	Waiting  State = "waiting"  // on the stack
	Current  State = "current"  // the call of this step
	Returned State = "returned" // finished
	Saved    State = "saved"    // never called, because a hit is above it
)

// A Node is one call in a drawn tree. Lengths are in CSS pixels, divided by the tree's Scale.
type Node struct {
	Room         solver.Pos
	Parent       int // its index in the tree's nodes; −1 for the first
	State        State
	Hit          bool       // the memo answers it
	More         bool       // it has calls below that are not drawn
	Tone         prose.Tone // Down or Right when the current call is reading its result
	X, Y, W, H   float64    // its centre and size
	Label, Value string     // its room and, once it has returned, its result; both "" when it is drawn as a dot
}

// A Tree is the part of the call tree round the current call. A memoised run has
// the same nodes in the same places as a plain one; those it does not call are Saved.
type Tree struct {
	Nodes []Node // each before the calls that it makes, down before right
	Above int    // how many calls of the stack are above the first node
	Whole bool
	Scale float64 // a tree with space to spare is drawn this many times larger than its lengths say
}

// An Edge is a line of the tree. An Open one leads to calls that are not drawn.
type Edge struct {
	X1, Y1, X2, Y2 float64
	Open           bool
}

// Edges is the lines that belong to a node: from its caller, and on to its calls that are not drawn.
func (t Tree) Edges(n Node) []Edge {
	var edges []Edge
	if n.Parent >= 0 {
		edges = append(edges, Edge{t.Nodes[n.Parent].X, t.Nodes[n.Parent].Y, n.X, n.Y, false})
	} else if t.Above > 0 {
		edges = append(edges, Edge{n.X, 0, n.X, n.Y, true})
	}
	if n.More && !n.Hit {
		edges = append(edges, Edge{n.X, n.Y, n.X, n.Y + t.Nodes[0].Y, true})
	}
	return edges
}

// Sizes in CSS pixels.
const (
	leastColumn = 5.5 // the width for each leaf, when nodes are dots
	leastLevel  = 26
	mostColumn  = 76
	mostLevel   = 92
	fullColumn  = 52 // with this much space, a node has its full size
	fullLevel   = 62
	mostScale   = 1.8
	mostLeaves  = 70 // a 5×5 dungeon
	mostLevels  = 12
	valueWidth  = 9.2 // of a digit of the result, in the widest usual font
	charWidth   = 6.6 // of a character of the label
)

// Tree lays out the calls round this step's call, in an area of this size. It is
// the whole tree if that fits, and otherwise a part with a bounded number of nodes.
func (r Run) Tree(step int, width, height float64) Tree {
	e := r.At(step)
	if e.Kind == Start {
		e.Stack = Stack{{}}
	}
	top, levels := r.treePart(e.Stack, width, height)
	b := treeBuilder{run: r, event: e, bottom: top + levels - 1}
	b.add(e.Stack.At(top), -1, Waiting, false)

	scale := max(1, min(mostScale, width/float64(b.leaves)/fullColumn, height/float64(levels)/fullLevel))
	width, height = width/scale, height/scale
	column := min(mostColumn, width/float64(b.leaves))
	level := min(mostLevel, height/float64(levels))
	left := (width - column*float64(b.leaves)) / 2
	for i := range b.nodes {
		n := &b.nodes[i]
		r.fitNode(n, e, column*b.space[i], column, level)
		// The current call has its text even in a narrow place, so it may have to move in from the edge.
		n.X = max(n.W/2, min(left+column*n.X, width-n.W/2))
		n.Y = level * (float64(depth(n.Room)-top) + 0.5)
	}
	return Tree{Nodes: b.nodes, Above: top, Scale: scale, Whole: top == 0 && b.bottom == depth(r.Dungeon().Princess())}
}

// treePart chooses the call of the stack that is drawn at the top, and how many
// levels are drawn. The choice changes as seldom as it can, so that most steps move nothing.
func (r Run) treePart(stack Stack, width, height float64) (top, levels int) {
	princess, current := r.Dungeon().Princess(), stack.Len()-1
	maxLeaves, maxLevels := min(mostLeaves, int64(width/leastColumn)), max(4, min(mostLevels, int(height/leastLevel)))
	levelsFrom := func(call int) int { return depth(princess) - call + 1 }
	fitsWhole := func(call int) bool {
		return levelsFrom(call) <= maxLevels && routesBetween(stack.At(call), princess) <= maxLeaves
	}
	top = max(0, current-1)
	if fitsWhole(top) {
		for top > 0 && fitsWhole(top-1) {
			top--
		}
		return top, levelsFrom(top)
	}
	// Far from the princess, a few levels are drawn: the current call's caller and
	// its own calls are among them.
	levels = min(6, maxLevels)
	if maxLeaves < 64 {
		levels = min(5, maxLevels)
	}
	top -= top % (levels - 2)
	return top, min(levels, levelsFrom(top))
}

// A treeBuilder adds nodes depth first. It counts X in leaves.
type treeBuilder struct {
	run    Run
	event  Event
	bottom int // the depth of the lowest level drawn
	nodes  []Node
	space  []float64 // the width, in leaves, that each node has to itself
	leaves int
}

// add adds the call in room p and the calls below it. The state is Waiting for any call on the stack.
func (b *treeBuilder) add(p solver.Pos, parent int, state State, hit bool) float64 {
	i, first := len(b.nodes), float64(b.leaves)
	node, e := Node{Room: p, Parent: parent, State: state, Hit: hit}, b.event
	if e.Kind == Start && state == Waiting {
		node.State = Future
	} else if state == Waiting && p == e.Stack.Top() {
		node.State = Current
	}
	b.nodes, b.space = append(b.nodes, node), append(b.space, 0)

	sum, children := 0.0, 0.0
	for _, move := range board.Moves {
		if !b.run.Dungeon().Contains(p.Next(move)) {
			continue
		}
		if depth(p) == b.bottom {
			b.nodes[i].More = true
			break
		}
		child, state := len(b.nodes), b.childState(node, move)
		sum += b.add(p.Next(move), i, state, b.run.memo && state != Saved && move == solver.Down && p.Col > 0)
		children++
		if node.State == Current && e.Kind == Return {
			b.nodes[child].Tone = prose.Way(move).Tone
		}
	}
	if children == 0 {
		b.leaves++
		sum, children = first+0.5, 1
	}
	x := sum / children
	b.nodes[i].X, b.space[i] = x, 2*min(x-first, float64(b.leaves)-x)
	return x
}

func (b *treeBuilder) childState(parent Node, move solver.Move) State {
	switch {
	case parent.Hit:
		return Saved
	case parent.State == Current && b.event.Returns():
		return Returned
	case parent.State == Current:
		return Future
	case parent.State != Waiting:
		return parent.State
	case move == b.event.Stack.Leaves(parent.Room):
		return Waiting
	case move == solver.Down:
		return Returned
	}
	return Future
}

// fitNode gives a node its size, and its text if that fits the space it has. The
// current call always has its text, and a saved call never has.
func (r Run) fitNode(n *Node, e Event, space, column, level float64) {
	label, value := shortName(n.Room), prose.Number(r.table.Table.Need(n.Room))
	own, narrow := space, charWidth*float64(len(label))+5
	if n.State != Current && (n.State == Saved || narrow+2 > space || level < 20) {
		n.W = max(3.5, min(10, space-1.5, level/2.5))
		n.H = n.W
		return
	}
	if column >= narrow { // every node has its text, so all get one width
		space = column
	}
	n.Label, n.W, n.H = label, max(narrow, min(narrow+20, space-7)), max(14, min(24, level-8))
	// With space for a second line, the result is written under the room.
	if wide := valueWidth*float64(len(value)) + 5; level >= 40 && (wide+2 <= own || n.State == Current) {
		n.W, n.H = max(n.W, wide), min(38, level-8)
		if n.State == Returned || n.State == Current && e.Returns() {
			n.Value = value
		}
	}
}

// TreeNote is the line under a tree of this width, which says how to read it.
func (r Run) TreeNote(t Tree, width float64) string {
	const wide = 300
	switch {
	case t.Above > 0 && width >= wide:
		return "Part of the tree, under " + prose.Count(t.Above, "waiting call") + "."
	case t.Above > 0:
		return "Under " + prose.Count(t.Above, "waiting call") + "."
	case !t.Whole:
		return "Only the top is shown."
	case r.memo && width >= wide:
		return "Squares are hits. Faint dots are the calls saved."
	case r.memo:
		return "Square = hit. Faint = saved."
	}
	return "Point at a room for its repeats."
}
