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

// When returns the Mode of a Test that jumps if its value has this truth.
func When(truth bool) Mode {
	if truth {
		return 0
	}
	return Negate
}
