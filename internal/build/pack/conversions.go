package main

// The instructions that the removal of conversions reads or writes.
const (
	i64ConstOp, i32AddOp, i64AddOp = 0x42, 0x6a, 0x7c
	wrapOp, extendOp               = 0xa7, 0xad // from 64 bits to 32, and back
)

// wrap adds a conversion to 32 bits. Go works out each address in 64 bits, even from
// parts that have 32, and then the same value can be had without converting.
func (f *function) wrap(in instruction) {
	fits := func(constant instruction) bool { return len(constant.text) <= 5 } // It has at most 28 bits.
	constant, sum := f.last(i64ConstOp), f.last(extendOp, i64ConstOp, i64AddOp)
	switch {
	case f.last(extendOp) != nil:
		f.code = f.code[:len(f.code)-1]
	case constant != nil && fits(constant[0]):
		constant[0] = withOp(i32ConstOp, constant[0])
	case sum != nil && fits(sum[1]):
		f.code = append(f.code[:len(f.code)-3], withOp(i32ConstOp, sum[1]), withOp(i32AddOp, sum[2]))
	default:
		f.code = append(f.code, in)
	}
}

func withOp(op byte, in instruction) instruction {
	return instruction{op, in.numbers, append([]byte{op}, in.text[1:]...)}
}
