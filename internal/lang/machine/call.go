package machine

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/stack"
)

// push opens a frame, whose registers the caller must then set.
func (m *Machine) push(fn *Function) *frame {
	if m.depth == len(m.frames) {
		if m.depth == MaxDepth {
			m.Raise(fault.DepthLimit, "the recursion is %d calls deep and has not ended", MaxDepth)
		}
		m.frames = append(m.frames, new(frame))
	}
	f := m.frames[m.depth]
	m.depth++
	f.function, f.code, f.pc, f.free, f.generator, f.kept = fn, fn.code, 0, m.free, nil, Value{}
	f.nextBlock = m.nextBlock
	if m.Observer != nil && !fn.Hidden {
		f.code = fn.observed
	}
	return f
}

// enter opens a call of fn.
func (m *Machine) enter(fn *Function, captured, args []Value) *frame {
	n := len(fn.frame)
	if len(m.free) < n {
		m.reserveBlock(n)
	}
	f := m.push(fn)
	if len(m.free) < n {
		m.free = m.blocks[m.nextBlock]
		m.nextBlock++
	}
	f.registers, m.free = m.free[:n:n], m.free[n:]
	m.fuel -= int64(n >> 4)
	fn.fill(f.registers, captured, args)
	if m.Observer != nil && !fn.Hidden && !fn.Inline {
		f.pc = 1 // so that the parameters are in scope
		m.Observer.Call(fn.Name, f.registers[:fn.Params])
		f.pc = 0
	}
	return f
}

// reserveBlock makes sure that the next block has room for n registers.
func (m *Machine) reserveBlock(n int) {
	if m.nextBlock == len(m.blocks) {
		m.blocks = append(m.blocks, nil)
	}
	if len(m.blocks[m.nextBlock]) < n {
		size := max(4*n, 128<<min(m.nextBlock, 8))
		m.Reserve(size * ValueSize)
		m.blocks[m.nextBlock] = make([]Value, size)
	}
}

func (fn *Function) fill(registers, captured, args []Value) {
	// These loops are quicker than copy, because the registers mostly hold what the last call left.
	for i, v := range args {
		registers[i].set(v)
	}
	for i := len(args); i < len(fn.frame); i++ {
		registers[i].set(fn.frame[i])
	}
	for i, r := range fn.Captures {
		registers[r].set(captured[i])
	}
}

// leave closes the innermost frame.
func (m *Machine) leave(result Value) {
	f := m.frames[m.depth-1]
	if m.Observer != nil && !f.function.Hidden && !f.function.Inline && f.generator == nil {
		m.Observer.Return(result)
	}
	if m.Measure && m.depth == 1 {
		m.count()
	}
	m.depth--
	m.free, m.nextBlock = f.free, f.nextBlock
}

// Invoke calls any callable value from a library function.
func (m *Machine) Invoke(callee Value, args ...Value) Value {
	if o := callee.Object; o != nil && o.Kind == Func {
		if fn := o.Code(); fn.Params == len(args) && !fn.Special {
			return m.Execute(fn, o.Items, args)
		}
	}
	return m.runtime.Call(m, callee, args)
}

// Execute calls fn, with one argument for each of its parameters.
func (m *Machine) Execute(fn *Function, captured, args []Value) Value {
	m.Charge(2)
	m.enter(fn, captured, args)
	return m.finish()
}

// generator is a call that can be left and resumed. Its registers are the
// Items of its object.
type generator struct {
	function *Function
	pc       int32 // -1 while it runs, and after it has ended
}

// NewGenerator returns a call of fn that has not started, as an Opaque value.
func (m *Machine) NewGenerator(fn *Function, captured, args []Value) Value {
	v := m.NewObject(Opaque, len(fn.frame), &generator{function: fn})
	fn.fill(v.Object.Items, captured, args)
	return v
}

// Resume runs a generator to its next Yield. It reports false after a Return.
func (m *Machine) Resume(o *Object) (Value, bool) {
	g := o.Data.(*generator)
	if g.pc < 0 {
		return Value{}, false
	}
	m.Charge(2)
	f := m.push(g.function)
	f.registers, f.generator, f.pc, g.pc = o.Items, o, g.pc, -1
	v := m.finish()
	return v, g.pc >= 0
}

// finish runs the innermost frame until it returns.
func (m *Machine) finish() (result Value) {
	base := m.depth
	m.nesting++
	nesting := m.nesting
	stack.Descend(nesting)
	if !m.program.Catches {
		result = m.run(base)
	} else {
		for err := m.try(base, &result); err != nil; err = m.try(base, &result) {
			m.nesting = nesting
			m.unwind(base, err)
		}
	}
	m.nesting--
	return result
}

func (m *Machine) try(base int, result *Value) *fault.Error {
	return fault.Catch(func() { *result = m.run(base) })
}

// unwind goes to the handler of err, or raises it again if the frames from
// base up have none. The frames of a fault that nothing handles stay open, so
// that they can be inspected.
func (m *Machine) unwind(base int, err *fault.Error) {
	for depth := m.depth; depth >= base && err.Kind == fault.Runtime; depth-- {
		if depth > base && m.searched == err {
			depth = min(depth, m.searchedFrom-1)
		}
		f := m.frames[depth-1]
		for _, h := range f.function.handlers {
			if h.from < f.pc && f.pc <= h.to {
				for m.depth > depth {
					m.leave(Unset)
				}
				m.searched = nil
				m.Charge(50)
				f.registers[h.register], f.pc = m.runtime.Exception(m, err), h.target
				return
			}
		}
	}
	m.searched, m.searchedFrom = err, base
	panic(err)
}
