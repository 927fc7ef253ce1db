package external

import (
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// Each adapt function gives a solution what LeetCode gives it, and takes out what would
// clash with the driver. Every line keeps its number.

// blank overwrites some tokens with spaces.
func blank(source []byte, tokens ...lang.Token) {
	for _, t := range tokens {
		copy(source[t.Offset:], strings.Repeat(" ", len(t.Text)))
	}
}

func textAt(tokens []lang.Token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].Text
}

var goPackages = []string{"cmp", "container/heap", "container/list", "fmt", "maps", "math", "math/big", "math/bits", "slices", "sort", "strconv", "strings"}

func adaptGo(source string, tokens []lang.Token) string {
	out := []byte(source)
	if textAt(tokens, 0) == "package" && len(tokens) > 1 {
		blank(out, tokens[:2]...)
	}
	for i, t := range tokens {
		if t.Text == "main" && textAt(tokens, i-1) == "func" {
			copy(out[t.Offset:], "_   ")
		}
	}
	head := "package main;"
	file, _ := parser.ParseFile(gotoken.NewFileSet(), "", head+string(out), 0) // the compiler reports any error
	for _, imported := range goPackages {
		used := slices.ContainsFunc(file.Unresolved, func(name *ast.Ident) bool { return name.Name == path.Base(imported) })
		if used && !strings.Contains(source, "/"+path.Base(imported)+`"`) && !strings.Contains(source, strconv.Quote(imported)) {
			head += "import " + strconv.Quote(imported) + ";"
		}
	}
	return head + string(out)
}

func adaptJavaScript(source string, tokens []lang.Token) string {
	out := []byte(source)
	for i, t := range tokens {
		switch next := textAt(tokens, i+1); {
		case t.Text != "export":
		case next == "default":
			blank(out, t, tokens[i+1])
		case next == "{": // a list of names
			blank(out, tokens[i:i+1+max(0, closing(tokens[i:], 1))]...)
		default:
			blank(out, t)
		}
	}
	return string(out)
}

const javaImports = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; "

func adaptJava(source string, tokens []lang.Token) string {
	out, depth, hasClass := []byte(source), 0, false
	if textAt(tokens, 0) == "package" {
		blank(out, tokens[:1+slices.IndexFunc(tokens, func(t lang.Token) bool { return t.Text == ";" })]...)
	}
	for _, t := range tokens {
		depth += nesting(t)
		hasClass = hasClass || depth == 0 && t.Text == "class"
		if depth == 0 && t.Text == "public" { // a public class must be in a file of its name
			blank(out, t)
		}
	}
	if !hasClass && textAt(tokens, 0) != "import" {
		return javaImports + "class Solution {" + string(out) + "\n}"
	}
	return javaImports + string(out)
}

// adaptCPP takes out the headers of the author's own project, and the one that only GCC has.
func adaptCPP(source string, tokens []lang.Token) string {
	out := []byte(source)
	for _, t := range tokens {
		if t.Kind == syntax.Directive && strings.Contains(t.Text, "include") && (strings.Contains(t.Text, `"`) || strings.Contains(t.Text, "bits/stdc++.h")) {
			blank(out, t)
		}
	}
	return string(out)
}
