package machine

// run executes instructions until the frame at depth base returns.
//
// The inner loop calls no function, which lets the compiler keep its variables
// in registers. It leaves every uncommon case to step.
func (m *Machine) run(base int) Value {
	f := m.frames[m.depth-1]
	for {
		in := &f.code[f.pc]
		if in.op == observe {
			in = m.observe(f)
		}
		code, r, pc, fuel, jumps := f.code, f.registers, int(f.pc), m.fuel, false
	common:
		for ; ; in = &code[pc] {
			pc++
			fuel--
			if in.op == Index { // the commonest, so it skips the search that a switch makes in wasm
				x, y := &r[in.b], &r[in.c]
				if o, i := x.Object, uint64(x.N+y.N); o != nil && y.Object == nil && o.Kind <= Tuple && i < uint64(len(o.Items)) {
					if v := o.Items[i]; v.Object != &missingKind {
						r[in.a].set(v)
						continue
					}
				}
				break
			}
			switch in.op {
			case Move:
				r[in.a].set(r[in.b])
				continue
			case Add, Sub:
				x, y := &r[in.b], &r[in.c]
				sign := int64(1 - 2*int(in.op-Add))
				if n := x.N + sign*y.N; x.Object == nil && y.Object == nil && small(n) && small(y.N) {
					r[in.a].set(Value{N: n})
					continue
				}
				break common
			case SetIndex:
				x, y := &r[in.a], &r[in.b]
				if o, i := x.Object, uint64(x.N+y.N); o != nil && y.Object == nil && o.Kind == List && i < uint64(len(o.Items)) {
					o.Items[i].set(r[in.c])
					continue
				}
				break common
			case Min, Max:
				x, y := &r[in.b], &r[in.c]
				if x.Object != nil || y.Object != nil {
					break common
				}
				if (y.N < x.N) == (in.op == Min) {
					x = y
				}
				r[in.a].set(Value{N: x.N})
				continue
			case Branch:
				x, y := &r[in.a], &r[in.b]
				if x.Object != nil || y.Object != nil {
					break common
				}
				order := Equal
				if x.N < y.N {
					order = Less
				} else if x.N > y.N {
					order = Greater
				}
				if (in.mode&order != 0) == (in.mode&Negate != 0) {
					continue
				}
			case Loop:
				counter, end, stride := &r[in.a], r[in.a+1].N, r[in.a+2].N
				counter.N += stride
				if stride > 0 && counter.N >= end || stride < 0 && counter.N <= end {
					continue
				}
				r[in.b].set(Value{N: counter.N})
			case Jump:
			case Test:
				x := &r[in.a]
				if x.Object != nil && x.Object != &boolKind {
					break common
				}
				if (x.N != 0) == (in.mode&Negate != 0) {
					continue
				}
			case Load:
				x := &r[in.b]
				if o, i := x.Object, uint64(x.N+int64(in.c)); o != nil && i < uint64(len(o.Items)) && o.Items[i].Object != &missingKind {
					r[in.a].set(o.Items[i])
					continue
				}
				break common
			default:
				break common
			}
			// Only a jump comes here.
			if fuel < 0 {
				jumps = true
				break
			}
			pc = int(in.c)
		}
		f.pc, m.fuel = int32(pc), fuel
		if jumps {
			m.noteJump(f, in.c)
			m.outOfFuel()
			f.pc = in.c
			continue
		}
		if in.op == observe {
			f.pc--
			m.fuel++
			continue
		}
		switch in.op {
		case Call:
			callee, args := r[in.b], r[in.b+1:in.b+1+in.c]
			m.Charge(2)
			if o := callee.Object; o != nil && o.Kind == Func {
				if fn := o.Code(); fn.Params == len(args) && !fn.Special {
					f = m.enter(fn, o.Items, args)
					continue
				}
			}
			r[in.a] = m.runtime.Call(m, callee, args)
		case Yield:
			f.generator.Data.(*generator).pc = f.pc
			fallthrough
		case Return:
			result := r[in.a]
			m.leave(result)
			if m.depth < base {
				return result
			}
			f = m.frames[m.depth-1]
			f.registers[f.code[f.pc-1].a] = result
		default:
			m.step(f, in)
		}
	}
}

// set is an assignment that skips the garbage collector's write barrier when it can.
func (v *Value) set(to Value) {
	v.N = to.N
	if v.Object != to.Object {
		v.Object = to.Object
	}
}

func small(n int64) bool { return int64(int32(n)) == n }

// step executes the cases of an instruction that the loop of run does not.
func (m *Machine) step(f *frame, in *instruction) {
	r, d := f.registers, &f.function.details[f.pc-1]
	jump := false
	switch in.op {
	case Mul:
		x, y := r[in.b], r[in.c]
		if n := x.N * y.N; x.Object == nil && y.Object == nil && small(x.N) && small(y.N) && small(n) && (n != 0 || x.N|y.N >= 0) {
			r[in.a] = Value{N: n}
			break
		}
		fallthrough
	case Add, Sub, Min, Max, Apply:
		r[in.a] = d.operator(m, r[in.b], r[in.c])
	case Index:
		r[in.a] = m.runtime.Index(m, r[in.b], r[in.c])
	case SetIndex:
		m.runtime.SetIndex(m, r[in.a], r[in.b], r[in.c])
	case Branch:
		jump = (d.operator(m, r[in.a], r[in.b]).N != 0) != (in.mode&Negate != 0)
	case Test:
		jump = m.runtime.Truth(m, r[in.a]) != (in.mode&Negate != 0)
	case Load:
		r[in.a] = d.operator(m, r[in.b], Value{N: int64(in.c)})
	case Store:
		x := r[in.a]
		if o, i := x.Object, uint64(x.N+int64(in.c)); o != nil && i < uint64(len(o.Items)) {
			o.Items[i] = r[in.b]
		} else {
			d.operator(m, x, r[in.b])
		}
	case Check:
		if r[in.a] == Unset {
			d.operator(m, Unset, Unset)
		}
	case GetGlobal:
		v := m.Global[in.c]
		if v == Unset {
			v = d.operator(m, v, v)
		}
		r[in.a] = v
	case SetGlobal:
		m.Global[in.c] = r[in.a]
	case Next:
		var v Value
		if x := &r[in.b]; x.Kind() > Tuple {
			v, jump = m.runtime.Next(m, x)
		} else if x.N < int64(len(x.Object.Items)) {
			v, jump = x.Object.Items[x.N], true
			x.N++
		}
		if jump {
			r[in.a] = v
		}
	case CallNative:
		r[in.a] = d.native(m, r[in.b:in.b+in.c])
	}
	if m.fuel < 0 {
		if jump {
			m.noteJump(f, in.c)
		}
		m.outOfFuel()
	}
	if jump {
		f.pc = in.c
	}
}

// observe tells the observer of the instruction at f.pc, and returns what
// remains to be executed in its place.
func (m *Machine) observe(f *frame) *instruction {
	in, r := &f.function.code[f.pc], f.registers
	f.pc++
	if in.starts {
		m.Observer.Line(m.Line())
	}
	switch in.op {
	case Index:
		container, key, v := r[in.b], r[in.c], Unset
		if i := uint64(container.N + key.N); key.Object == nil && i < uint64(len(container.Elements())) {
			v = container.Object.Items[i]
		}
		if v == Unset {
			v = m.runtime.Index(m, container, key)
		}
		r[in.a], in = v, &nothing
		m.NoteRead(container, key, v)
	case SetIndex:
		container, key, v := r[in.a], r[in.b], r[in.c]
		if i := uint64(container.N + key.N); key.Object == nil && container.Kind() == List && i < uint64(len(container.Object.Items)) {
			container.Object.Items[i] = v
		} else {
			m.runtime.SetIndex(m, container, key, v)
			if key.Object == nil && container.Kind() == Tuple && i < uint64(len(container.Object.Items)) {
				v = container.Object.Items[i] // An array of one type may have converted it.
			}
		}
		in = &nothing
		m.NoteWrite(container, key, v)
	case Store:
		object, field := r[in.a], IntValue(int(in.c))
		if kind := object.Kind(); kind == Record || kind == Tuple {
			m.step(f, in)
			m.NoteWrite(object, field, r[in.b])
			in = &nothing
		}
	}
	f.pc--
	return in
}

// nothing moves a register to itself.
var nothing = instruction{op: Move}
