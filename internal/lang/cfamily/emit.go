package cfamily

import (
	"cmp"
	"slices"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
)

// anywhere lets emit choose the register.
const anywhere = -1

// emitter writes the instructions of one function.
type emitter struct {
	*machine.Builder
	*runtime
	depth int
}

// write turns a checked function into instructions.
func write(f *function, rt *runtime) {
	b := emitter{Builder: f.Builder, runtime: rt}
	for _, v := range f.variables {
		b.register(v)
	}
	for i := len(f.variables); i < f.Params; i++ {
		b.Variable("", false)
	}
	if f.captured != nil {
		f.Captures = []machine.Register{b.register(f.captured)}
	}
	for _, v := range f.variables {
		if v.boxed {
			b.declare(v, (&variable{t: v.t, home: f, index: v.index, placed: true}).read())
		}
	}
	if len(f.labels) > 0 { // A label after a statement that is refused is never placed again.
		start := b.NewLabel()
		b.Jump(start)
		for _, l := range f.labels {
			b.Place(l)
		}
		b.Refuse("this goto")
		b.Place(start)
	}
	b.effect(f.body)
	b.effect(leaveVoid())
	b.Finish()
}

// deeper returns the emitter for the parts of an expr.
func (b emitter) deeper() emitter {
	b.depth++
	stack.Descend(b.depth)
	return b
}

func (b emitter) register(v *variable) machine.Register {
	if !v.placed {
		v.placed, v.index = true, b.Variable(shownName(v.name), v.boxed || v.indirect || v.pointer)
	}
	return v.index
}

// operands emits each of list into a register that the later ones leave alone.
func (b emitter) operands(list ...*expr) (registers [3]machine.Register) {
	for i, e := range list {
		to := machine.Register(anywhere)
		if e.op != constant && slices.ContainsFunc(list[i+1:], func(e *expr) bool { return e.assigns(b.depth) }) {
			to = b.Temps(1)
		}
		registers[i] = b.emit(e, to)
	}
	return registers
}

// emit writes code that leaves e's value in a register, and returns that.
func (b emitter) emit(e *expr, to machine.Register) machine.Register {
	b = b.deeper()
	if r := b.existing(e, to); r != anywhere {
		if to == anywhere {
			return r
		}
		b.Move(to, r)
		return to
	}
	if to == anywhere {
		to = b.Temps(1)
	}
	defer b.Release(b.Temps(0))
	switch e.op {
	case named, addressOf:
		r := b.slot(e.v, to)
		if e.op == named && (e.v.boxed || e.v.indirect) {
			b.Operate(machine.Load, to, r, 0, b.cannotLoad)
			b.Describe(e.v.name)
		}
	case field, element, operation:
		r := b.operands(e.args...)
		b.at(e)
		switch e.op {
		case field:
			b.Operate(machine.Load, to, r[0], e.n, b.cannotLoad)
		case element:
			b.Emit(machine.Index, to, r[0], r[1])
		default:
			b.Operate(e.code, to, r[0], r[1], e.operator)
		}
		b.describe(e)
	case comparison, not, and, or:
		b.emit(when(e, literal(boolType, machine.True), literal(boolType, machine.False)), to)
	case choice:
		other, done := b.NewLabel(), b.NewLabel()
		b.branch(e.args[0], false, other)
		b.emit(e.args[1], to)
		b.Jump(done)
		b.Place(other)
		b.emit(e.args[2], to)
		b.Place(done)
	case goCall, call:
		first := b.Temps(len(e.args))
		for i, arg := range e.args {
			b.emit(arg, first+int32(i))
		}
		b.at(e)
		if e.op == call {
			b.Emit(machine.Call, to, first, int32(len(e.args)-1))
		} else {
			b.Native(to, first, len(e.args), e.native)
		}
	default:
		panic("an expression that has no value")
	}
	return to
}

// existing emits the kinds of expr whose value ends in a register of their own
// choosing. For the others it does nothing and returns anywhere.
func (b emitter) existing(e *expr, to machine.Register) machine.Register {
	switch e.op {
	case constant:
		return b.Constant(e.value)
	case named, addressOf:
		if e.v.home == nil || e.op == named && (e.v.boxed || e.v.indirect) {
			break
		}
		r := b.register(e.v)
		if e.v.unsure && e.op == named {
			b.at(e)
			b.Operate(machine.Check, r, 0, 0, b.cannotLoad)
			b.Describe(e.v.name)
		}
		return r
	case assignment:
		return b.assign(e)
	case series:
		for _, part := range e.args[:len(e.args)-1] {
			b.effect(part)
		}
		return b.emit(e.args[len(e.args)-1], to)
	}
	return anywhere
}

func (b emitter) at(e *expr) { b.Line = cmp.Or(e.line, b.Line) }

func (b emitter) describe(e *expr) {
	if e.op == element && e.n == throughPointer { // See runtime.locate.
		b.Describe("^" + e.node.String())
	} else if e.node != nil {
		b.Describe(e.node.String())
	}
}

// slot returns a register with what v holds, which for a global is spare.
func (b emitter) slot(v *variable, spare machine.Register) machine.Register {
	if v.home != nil {
		return b.register(v)
	}
	b.Operate(machine.GetGlobal, spare, 0, v.index, usedTooEarly)
	return spare
}

func (b emitter) assign(e *expr) machine.Register {
	target, v := e.args[0], e.args[0].v
	if target.op == named && v.home != nil && !v.boxed && !v.indirect {
		return b.emit(e.args[1], b.register(v))
	}
	var r [3]machine.Register
	var result machine.Register
	if count := len(target.args); e.n == 1 {
		r = b.operands(append([]*expr{e.args[1]}, target.args...)...)
		result, r[0], r[1] = r[0], r[1], r[2]
	} else {
		r = b.operands(append(target.args[:count:count], e.args[1])...)
		result = r[count]
	}
	b.at(target)
	switch {
	case target.op == element:
		b.Emit(machine.SetIndex, r[0], r[1], result)
	case target.op == field:
		b.Operate(machine.Store, r[0], result, target.n, cannotStore)
	case v.boxed || v.indirect:
		b.Operate(machine.Store, b.slot(v, b.Temps(1)), result, 0, cannotStore)
	default:
		b.Emit(machine.SetGlobal, result, 0, v.index)
	}
	b.describe(target)
	return result
}

// effect writes code for a statement, or for an expression whose value is not used.
func (b emitter) effect(e *expr) {
	b = b.deeper()
	defer b.Release(b.Temps(0))
	switch e.op {
	case constant, named:
	case series, block:
		first := len(b.Locals)
		for _, part := range e.args {
			b.effect(part)
		}
		if e.op == block {
			b.EndScope(first)
		}
	case declaration:
		b.declare(e.v, e.args[0])
	case mark:
		b.Statement(e.line)
	case label:
		b.Place(e.n)
	case jump:
		if len(e.args) == 0 {
			b.Jump(e.n)
		} else {
			b.branch(e.args[0], true, e.n)
		}
	case leave:
		b.Emit(machine.Return, b.emit(e.args[0], anywhere), 0, 0)
	case guarded:
		from := b.Place(b.NewLabel())
		b.effect(e.args[0])
		b.Handle(from, b.Place(b.NewLabel()), e.n, b.register(e.v))
	default:
		b.emit(e, anywhere)
	}
}

// declare gives v its first value. For an indirect variable that is the pointer.
func (b emitter) declare(v *variable, first *expr) {
	if v.boxed {
		first = inCell(first)
	}
	if v.home == nil {
		b.Emit(machine.SetGlobal, b.emit(first, anywhere), 0, v.index)
	} else {
		b.emit(first, b.register(v))
	}
}

// branch jumps to target if the truth of e is as wanted.
func (b emitter) branch(e *expr, wanted bool, target machine.Label) {
	b = b.deeper()
	defer b.Release(b.Temps(0))
	switch mode := machine.When(wanted); {
	case e.op == not:
		b.branch(e.args[0], !wanted, target)
	case e.op == and && !wanted, e.op == or && wanted:
		b.branch(e.args[0], wanted, target)
		b.branch(e.args[1], wanted, target)
	case e.op == and, e.op == or:
		past := b.NewLabel()
		b.branch(e.args[0], !wanted, past)
		b.branch(e.args[1], wanted, target)
		b.Place(past)
	case e.op == comparison:
		r := b.operands(e.args...)
		b.JumpIf(machine.Branch, mode|machine.Mode(e.n), r[0], r[1], target, e.operator)
	default:
		b.JumpIf(machine.Test, mode, b.emit(e, anywhere), 0, target, nil)
	}
}
