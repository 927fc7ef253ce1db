package machine

// Extent is the Data of a List whose Items may be only its first elements. The
// others all equal Fill, and are added when they are first used. That makes a
// large table cheap to make and to clear.
type Extent struct {
	Length int
	Fill   Value
	Next   *Object // the row that follows in the memory of a C array, or nil
}

// Extend gives a List with an Extent its first n Items, if it has that many.
func (o *Object) Extend(n int) {
	e, ok := o.Data.(*Extent)
	if !ok {
		return
	}
	n = min(n, e.Length)
	if n > cap(o.Items) {
		o.Items = append(make([]Value, 0, n), o.Items...)
	}
	for len(o.Items) < n {
		o.Items = append(o.Items, e.Fill)
	}
}
