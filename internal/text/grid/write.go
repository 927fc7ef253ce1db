package grid

import (
	"strconv"
	"strings"
)

// A Format is one way to write a grid. [Read] reads each of them back.
type Format struct {
	Name      string // stable value for flags, such as "cpp"
	Label     string // for people, such as "C++"
	Extension string // of a saved file, with its dot
	MediaType string

	head, tail           string // around the rows; NAME in head is the variable's name
	open, between, close string // around and between the rooms of a row
	comma                string // after every row but the last
	aligned              bool   // whether the rooms are padded into columns
	ruled                bool   // whether an empty heading and a rule come first
}

// Formats lists the formats in the order in which to offer them.
func Formats() []Format {
	return []Format{
		{Name: "json", Label: "JSON", Extension: ".json", MediaType: "application/json",
			head: "[\n", open: "  [", between: ", ", close: "]", comma: ",", tail: "]\n", aligned: true},
		{Name: "python", Label: "Python", Extension: ".py", MediaType: "text/x-python",
			head: "NAME = [\n", open: "    [", between: ", ", close: "],", tail: "]\n", aligned: true},
		{Name: "java", Label: "Java", Extension: ".java", MediaType: "text/x-java",
			head: "int[][] NAME = {\n", open: "    {", between: ", ", close: "}", comma: ",", tail: "};\n", aligned: true},
		{Name: "cpp", Label: "C++", Extension: ".cpp", MediaType: "text/x-c++src",
			head: "std::vector<std::vector<int>> NAME = {\n", open: "    {", between: ", ", close: "}", comma: ",", tail: "};\n", aligned: true},
		// Not aligned, because gofmt would undo it.
		{Name: "go", Label: "Go", Extension: ".go", MediaType: "text/x-go",
			head: "var NAME = [][]int{\n", open: "\t{", between: ", ", close: "},", tail: "}\n"},
		{Name: "csv", Label: "CSV", Extension: ".csv", MediaType: "text/csv", between: ","},
		// Markdown demands a heading. An empty one cannot be taken for rooms.
		{Name: "markdown", Label: "Markdown", Extension: ".md", MediaType: "text/markdown",
			open: "| ", between: " | ", close: " |", aligned: true, ruled: true},
	}
}

// Write spells a rectangular grid, ending with a line break. The name, "dungeon"
// or "need", is the variable's name where the format has one.
func (f Format) Write(name string, grid [][]int) string {
	widths := f.widths(grid)
	var b strings.Builder
	b.WriteString(strings.Replace(f.head, "NAME", name, 1))
	writeRow := func(comma string, cell func(col int) string) {
		b.WriteString(f.open)
		for col, width := range widths {
			if col > 0 {
				b.WriteString(f.between)
			}
			text := cell(col)
			b.WriteString(strings.Repeat(" ", max(0, width-len(text))))
			b.WriteString(text)
		}
		b.WriteString(f.close + comma + "\n")
	}
	if f.ruled {
		writeRow("", func(int) string { return "" })
		writeRow("", func(col int) string { return strings.Repeat("-", widths[col]-1) + ":" })
	}
	for i, row := range grid {
		if i == len(grid)-1 {
			f.comma = ""
		}
		writeRow(f.comma, func(col int) string { return strconv.Itoa(row[col]) })
	}
	b.WriteString(f.tail)
	return b.String()
}

// widths is the least number of characters in each column.
func (f Format) widths(grid [][]int) []int {
	if len(grid) == 0 {
		return nil
	}
	widths := make([]int, len(grid[0]))
	var digits [20]byte
	for col := 0; f.aligned && col < len(widths); col++ {
		if f.ruled {
			widths[col] = len("--:")
		}
		for _, row := range grid {
			widths[col] = max(widths[col], len(strconv.AppendInt(digits[:0], int64(row[col]), 10)))
		}
	}
	return widths
}
