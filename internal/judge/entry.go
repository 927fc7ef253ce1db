package judge

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
	"dungeongame/solver"
)

// Function is the name that LeetCode gives the solution.
const Function = "calculateMinimumHP"

// An Entry is a function that can be judged. It takes the grid, and perhaps its sizes.
type Entry struct {
	Name  string
	Class string // or ""
	Line  int    // tells apart functions of the same name
	Empty bool   // its body has no statement

	function *lang.Function
	roles    [3]role
}

// A role is what a parameter is given.
type role uint8

const (
	noParameter role = iota
	theGrid
	rowCount
	columnCount
	rowLengths // as in LeetCode's signature for C
)

// Arguments returns what the function is given for a dungeon.
func (e Entry) Arguments(d solver.Dungeon) (arguments []any) {
	for _, role := range e.roles {
		switch role {
		case theGrid:
			arguments = append(arguments, d.Grid())
		case rowCount:
			arguments = append(arguments, d.Rows())
		case columnCount:
			arguments = append(arguments, d.Cols())
		case rowLengths:
			arguments = append(arguments, slices.Repeat([]int{d.Cols()}, d.Rows()))
		}
	}
	return arguments
}

func (e Entry) takesSizes() bool { return e.roles[1] != noParameter }

func (e Entry) fullName() string { return strings.TrimPrefix(e.Class+"."+e.Name, ".") }

// isChosenBy reports whether a choice, as [NewCode] describes it, fits e.
func (e Entry) isChosenBy(choice string) bool {
	return choice == "" || choice == e.Name || choice == e.fullName() || choice == strconv.Itoa(e.Line)
}

// Label names a function for people, as in "Solution.solve (line 4)".
func Label(e Entry) string { return e.fullName() + " (line " + strconv.Itoa(e.Line) + ")" }

func labels(entries []Entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, Label(e))
	}
	return strings.Join(all, ", ")
}

// entriesOf returns the functions that can be judged, the likeliest first.
func entriesOf(p *lang.Program) []Entry {
	return entriesAmong(slices.DeleteFunc(slices.Clone(p.Functions()), func(f *lang.Function) bool { return f.Call == nil }))
}

// ChooseEntry picks the function to judge in code that the engine does not run. The choice is as for [NewCode].
func ChooseEntry(functions []*lang.Function, choice string) (e Entry, found bool) {
	for _, e := range entriesAmong(functions) {
		if e.isChosenBy(choice) {
			return e, true
		}
	}
	return Entry{}, false
}

func entriesAmong(functions []*lang.Function) (entries []Entry) {
	for _, f := range functions {
		if roles := rolesOf(f); roles[0] != noParameter && (f.Name == Function || f.Result.MayBe(lang.Number)) {
			entries = append(entries, Entry{f.Name, f.Class, f.Line, f.Empty, f, roles})
		}
	}
	// Beside a function that has LeetCode's name or takes only the grid, one with more parameters is a helper.
	onlyGrid := slices.ContainsFunc(entries, func(e Entry) bool { return !e.takesSizes() })
	named := slices.ContainsFunc(entries, func(e Entry) bool { return e.Name == Function })
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.takesSizes() && e.Name != Function && (onlyGrid || named) })

	doubts := map[Entry]int{}
	for _, e := range entries {
		replaced := slices.ContainsFunc(entries, e.isReplacedBy)
		called := slices.ContainsFunc(entries, func(other Entry) bool {
			return other.Name != e.Name && slices.Contains(other.function.Calls, e.Name)
		})
		for _, doubt := range [...]bool{e.Name != Function, e.Empty, e.takesSizes(), replaced, called, e.Class != "Solution"} {
			doubts[e] *= 2
			if doubt {
				doubts[e]++
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return doubts[a] - doubts[b] })
	return entries
}

// isReplacedBy reports whether later defines the same function again, or the same class.
func (e Entry) isReplacedBy(later Entry) bool {
	sameFunction := later.Name == e.Name && later.takesSizes() == e.takesSizes()
	return later.Line > e.Line && later.Class == e.Class && (sameFunction || later.function.ClassLine != e.function.ClassLine)
}

// rolesOf says what each parameter of f is given. All are noParameter if f cannot be judged.
func rolesOf(f *lang.Function) (roles [3]role) {
	parameters := f.Parameters
	if len(parameters) == 1 && (parameters[0].Shape.MayBe(lang.Table) || f.Name == Function) {
		return [3]role{theGrid}
	}
	grid := gridParameter(parameters)
	if f.Name == Function && f.TakesFewer && grid == 0 && !(len(parameters) == 3 && isCalled(parameters[1], sizeNames) && isCalled(parameters[2], sizeNames)) {
		return [3]role{theGrid} // as LeetCode calls it
	}
	if len(parameters) != 3 || grid < 0 {
		return roles
	}
	sizes := slices.Delete([]int{0, 1, 2}, grid, grid+1)
	first, second := parameters[sizes[0]], parameters[sizes[1]]
	switch {
	case isCalled(first, positionNames) || isCalled(second, positionNames) || !first.Shape.MayBe(lang.Number):
		return roles
	case second.Shape == lang.Numbers:
		roles[sizes[0]], roles[sizes[1]] = rowCount, rowLengths
	case !second.Shape.MayBe(lang.Number):
		return roles
	case isCalled(first, columnNames) || isCalled(second, rowNames):
		roles[sizes[0]], roles[sizes[1]] = columnCount, rowCount
	default:
		roles[sizes[0]], roles[sizes[1]] = rowCount, columnCount
	}
	roles[grid] = theGrid
	return roles
}

// The usual names of parameters, in lower case.
const (
	positionNames = "i j x y"
	rowNames      = "r row rows nrows numrows num_rows n_rows rowcount row_count h height"
	columnNames   = "c col cols columns ncols numcols num_cols n_cols colcount col_count w width"
	sizeNames     = "m n " + rowNames + " " + columnNames
)

func isCalled(p lang.Parameter, names string) bool {
	return syntax.HasWord(names, strings.ToLower(p.Name))
}

// gridParameter returns the index of the parameter that is likeliest to be the grid, or -1.
func gridParameter(parameters []lang.Parameter) int {
	if i := slices.IndexFunc(parameters, func(p lang.Parameter) bool { return p.Shape == lang.Table }); i >= 0 {
		return i
	}
	return slices.IndexFunc(parameters, func(p lang.Parameter) bool { return p.Shape == lang.Unknown && !isCalled(p, sizeNames) })
}

// withBestOrder settles which size is which. Authors disagree on whether m or n counts the
// rows, so it takes the order with which the function does better on two small dungeons.
func (e Entry) withBestOrder(p *lang.Program, pause func()) Entry {
	rows, columns := slices.Index(e.roles[:], rowCount), slices.Index(e.roles[:], columnCount)
	if columns < 0 || isCalled(e.function.Parameters[rows], rowNames) || isCalled(e.function.Parameters[columns], columnNames) {
		return e
	}
	swapped := e
	swapped.roles[rows], swapped.roles[columns] = columnCount, rowCount
	if swapped.score(p, pause) > e.score(p, pause) {
		return swapped
	}
	return e
}

// score counts 1 for each of two dungeons on which the function returns, and 1 more if it is right.
func (e Entry) score(p *lang.Program, pause func()) (score int) {
	for _, grid := range [][][]int{{{-1, -2, -4}, {-8, -16, -32}}, {{-1, -2}, {-4, -8}, {-16, -32}}} {
		d, _ := solver.New(grid)
		instance := p.NewInstance(e.function, lang.Options{})
		instance.Start(e.Arguments(d), stepsForAny/10)
		for !instance.Run(compileCost) {
			pause()
		}
		if result := instance.Result(); result.Err == nil {
			score++
			if got, _ := result.Value.Whole(); int(got) == solver.Solve(d).Health() {
				score++
			}
		}
	}
	return score
}

// notes says what the judge assumed, and what LeetCode would see differently.
func (c *Code) notes() (notes []string) {
	e := c.Entry
	if columns := slices.Index(e.roles[:], columnCount); columns >= 0 {
		rows, parameters := slices.Index(e.roles[:], rowCount), e.function.Parameters
		notes = append(notes, "The function was given the number of rows as "+parameters[rows].Name+
			" and the number of columns as "+parameters[columns].Name+".")
	}
	if c.Entries[0].Name != Function && isMisspelt(e.Name) {
		notes = append(notes, "The function is called "+e.Name+", but LeetCode calls "+Function+". Check the spelling.")
	}
	return append(notes, c.Program.Notes()...)
}

// isMisspelt reports whether name is Function, but for capitals and a few letters.
func isMisspelt(name string) bool {
	return len(name) < 2*len(Function) && syntax.Distance(strings.ToLower(name), strings.ToLower(Function)) <= 4
}

// withoutEntry says why the program is not judged, if the reason lies in its functions. Otherwise it is nil.
func withoutEntry(p *lang.Program, source string, entries []Entry) *lang.Error {
	if len(entries) > 0 && entries[0].Name == Function {
		return nil
	}
	named := slices.IndexFunc(p.Functions(), func(f *lang.Function) bool { return f.Name == Function })
	switch {
	case named >= 0 && p.Functions()[named].Fault != nil:
		return p.Functions()[named].Fault
	case len(entries) > 0:
		return nil
	case p.Unread() != nil && (!p.IsWhole() || strings.Contains(source, Function)):
		return p.Unread() // What could not be read may have been the solution.
	case named >= 0:
		f := p.Functions()[named]
		if gridParameter(f.Parameters) >= 0 && f.Result.MayBe(lang.Number) {
			return &lang.Error{Kind: lang.Unsupported, Line: f.Line, Message: Function + " has parameters that the judge cannot fill. " +
				"It can give the grid alone, or the grid and its numbers of rows and columns"}
		}
		return &lang.Error{Kind: lang.Invalid, Line: f.Line, Message: Function + " must take a grid of numbers and return a number"}
	case p.IsWhole():
		return &lang.Error{Kind: lang.Unsupported, Message: "this is a whole program, and it has no function that takes a grid and returns a number. " +
			"Move the solution into a function " + Function + ", or judge the program on its input with dungeon check --run 'COMMAND'"}
	}
	return &lang.Error{Kind: lang.Invalid, Message: "there is no function " + Function + ", and no other that takes a grid and returns a number"}
}
