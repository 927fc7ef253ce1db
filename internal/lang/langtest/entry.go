package langtest

import (
	"testing"

	"dungeongame/internal/lang"
)

// Instance compiles source, and returns an instance of its last function from a table to a number.
// If a function is called calculateMinimumHP or f, it takes that one.
func Instance(t testing.TB, language lang.Language, source string, options lang.Options) *lang.Instance {
	t.Helper()
	p, err := lang.Compile(language, source)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	var chosen *lang.Function
	named := func(f *lang.Function) bool { return f != nil && (f.Name == "calculateMinimumHP" || f.Name == "f") }
	for _, f := range p.Functions() {
		if f.Call != nil && len(f.Parameters) == 1 && (named(f) || !named(chosen) && f.Parameters[0].Shape.MayBe(lang.Table) && f.Result.MayBe(lang.Number)) {
			chosen = f
		}
	}
	if chosen == nil {
		t.Fatalf("there is no function to call (%v) in\n%s", p.Unread(), source)
	}
	return p.NewInstance(chosen, options)
}
