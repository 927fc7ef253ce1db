package machine

// Move adds a Move, unless the registers are the same.
func (b *Builder) Move(to, from Register) {
	if to != from {
		b.Emit(Move, to, from, 0)
	}
}

// Jump adds a Jump.
func (b *Builder) Jump(l Label) { b.Emit(Jump, 0, 0, l) }

// Copied returns a temporary register with the value of r.
func (b *Builder) Copied(r Register) Register {
	if IsTemp(r) {
		return r
	}
	temp := b.Temps(1)
	b.Move(temp, r)
	return temp
}

// Refuse adds code that raises Unsupported if it is reached.
func (b *Builder) Refuse(feature string) {
	b.Operate(Apply, b.Temps(1), 0, 0, func(m *Machine, _, _ Value) Value { return m.Unsupported(feature) })
}

// Fold adds result = args[0] op args[1] op …, for two or more arguments. Only the last instruction writes result.
func (b *Builder) Fold(op Op, result Register, args []Register, operator Operator) {
	total, temp := args[0], b.Temps(1)
	for _, arg := range args[1 : len(args)-1] {
		b.Operate(op, temp, total, arg, operator)
		total = temp
	}
	b.Operate(op, result, total, args[len(args)-1], operator)
}

// When returns the Mode of a Test that jumps if its value has this truth.
func When(truth bool) Mode {
	if truth {
		return 0
	}
	return Negate
}

// finally is a try statement with a finally part, while its body is being written.
type finally struct {
	start       Label
	exit, value Register // the number of the way out that was taken, and the value that goes with it
	exits       []func() // each writes the rest of a way out
}

// Finally writes body, and then final, which runs however body is left.
// Raise raises again the value that a handler received.
func (b *Builder) Finally(body, final func(), raise Operator) {
	f := &finally{start: b.NewLabel(), exit: b.Temps(1), value: b.Temps(1)}
	f.exits = append(f.exits, func() { b.Operate(Apply, f.value, f.value, 0, raise) })
	b.Move(f.exit, b.Constant(IntValue(0)))
	from := b.Place(b.NewLabel())
	b.finals = append(b.finals, f)
	body()
	b.finals = b.finals[:len(b.finals)-1]
	b.Move(f.exit, b.Constant(IntValue(-1)))
	b.Handle(from, b.Place(f.start), f.start, f.value)
	final()
	for i, exit := range f.exits {
		next := b.NewLabel()
		b.JumpIf(Branch, Less|Greater, f.exit, b.Constant(IntValue(i)), next, nil)
		exit()
		b.Place(next)
	}
}

// Finals returns how many calls of Finally are writing their bodies.
func (b *Builder) Finals() int { return len(b.finals) }

// Leave writes a return or a jump out of all but the outermost few of those bodies.
// Their finally parts run first, and then the code that finish writes, which gets the value.
func (b *Builder) Leave(outermost int, value Register, finish func(value Register)) {
	if len(b.finals) == outermost {
		finish(value)
		return
	}
	f := b.finals[len(b.finals)-1]
	b.Move(f.value, value)
	b.Move(f.exit, b.Constant(IntValue(len(f.exits))))
	b.Jump(f.start)
	f.exits = append(f.exits, func() { b.Leave(outermost, f.value, finish) })
}

// Return writes a return, after the finally parts around it.
func (b *Builder) Return(value Register) {
	b.Leave(0, value, func(value Register) { b.Emit(Return, value, 0, 0) })
}
