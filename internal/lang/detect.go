package lang

import (
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// Language is the short name of a language, such as "cpp" or "rust".
type Language = syntax.Language

// The languages that can be run.
const (
	Python     = syntax.Python
	Java       = syntax.Java
	CPP        = syntax.CPP
	JavaScript = syntax.JavaScript
	TypeScript = syntax.TypeScript
)

// Languages lists the languages that can be run.
var Languages = []Language{Python, Java, CPP, JavaScript, TypeScript}

// Runnable reports whether Compile accepts the language.
func Runnable(l Language) bool { return slices.Contains(Languages, l) }

// languages lists what can be recognised. A sign is a run of tokens that is
// typical of the language, where N stands for any name. Signs are separated by
// two spaces. Of two languages with as many signs, the earlier is taken.
var languages = [...]struct {
	name                     Language
	title, extensions, signs string
}{
	{Python, "Python", "py py3 python python3", "def N (  ) :  self .  in range  elif  len (  [ List [  class N :  import N import  from N import"},
	{Java, "Java", "java", "public int  private int  int [ ] [ ]  int N [ ] [ ]  . length ;  Math . max  new int [  import java  System . out  Integer . MAX_VALUE  public class  static int  public static"},
	{CPP, "C++", "cpp cc cxx c++ h hpp", "vector <  < vector  public :  # include  using namespace  std ::  INT_MAX  > > &  . size ( )  } ;  int main ("},
	{"c", "C", "c", "int * * N  malloc (  calloc (  dungeonColSize  dungeonSize  stdio . h  stdlib . h"},
	{JavaScript, "JavaScript", "js mjs cjs jsx", scriptSigns},
	{TypeScript, "TypeScript", "ts mts cts tsx", scriptSigns + "  : number  number [ ] [ ]  ) : number  < number  : any  as number"},
	{"go", "Go", "go", "func N (  [ ] [ ] int  : =  package main  make (  ) int {  len ("},
	{"rust", "Rust", "rs", "fn N (  impl N  Vec <  let mut  vec !  -> i32  . len ( )"},
	{"csharp", "C#", "cs", "public int  private int  int [ ] [ ]  new int [  public class  static int  public static  . Length  Math . Max  Math . Min  using System  int . MaxValue  int [ , ]  CalculateMinimumHP"},
	{"kotlin", "Kotlin", "kt kts", "fun N (  IntArray  < IntArray >  val N =  downTo  ) : Int {"},
	{"swift", "Swift", "swift", "func N (  [ [ Int ] ]  -> Int  . count  ( _ N :"},
	{"ruby", "Ruby", "rb", "def N (  end end  do |  Array . new  . downto  ] . max  ] . min  elsif  calculate_minimum_hp  . each"},
	{"php", "PHP", "php", "< ? php  function N (  $dungeon  $dp  count (  $i  array_fill"},
	{"scala", "Scala", "scala sc", "def N (  object N {  Array [ Array  Array [ Int ]  : Int =  val N =  < -"},
	{"dart", "Dart", "dart", "List < List < int  List < int >  List . generate  List . filled  . length ;"},
	{"elixir", "Elixir", "ex exs", "defmodule  @ spec  ) do  end end  Enum .  | >"},
}

const scriptSigns = "function (  function N (  = function  var N = function  const N =  let N =  ( let N  ( var N  == =  console . log  Infinity" +
	"  . length ;  Math . max  new Array  Array . from  ) . fill (  ) = >  Number . N  module . exports"

// Title returns the name of a language as people write it.
func Title(l Language) string {
	for _, known := range languages {
		if known.name == l {
			return known.title
		}
	}
	return "an unknown language"
}

// Ending returns the usual ending of a file's name in a language, without its dot.
func Ending(l Language) string {
	for _, known := range languages {
		if known.name == l {
			return strings.Fields(known.extensions)[0]
		}
	}
	return "txt"
}

// Keys lists the short names of the languages that can be run, with commas between them.
func Keys() string { return strings.ReplaceAll(strings.Trim(fmt.Sprint(Languages), "[]"), " ", ", ") }

// Titles lists the languages that can be run, with a word such as "and" before the last.
func Titles(conjunction string) string {
	var titles []string
	for _, l := range Languages {
		titles = append(titles, Title(l))
	}
	last := len(titles) - 1
	return strings.Join(titles[:last], ", ") + " " + conjunction + " " + titles[last]
}

// Detect returns the language of a file: by the ending of its name, or else by
// its text. The name may be empty. It returns "" if it cannot tell.
func Detect(name, text string) Language {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 && byEnding(name[dot+1:]) != "" {
		return byEnding(name[dot+1:])
	}
	var best Language
	most, tokens := 0, codeTokens(text)
	for _, l := range languages {
		if n := countSigns(tokens, l.signs); n > most {
			best, most = l.name, n
		}
	}
	return best
}

// byEnding returns the language that has this ending of a file's name, or this label in Markdown. It may be "".
func byEnding(ending string) Language {
	for _, l := range languages {
		if strings.EqualFold(ending, string(l.name)) || syntax.HasWord(l.extensions, strings.ToLower(ending)) {
			return l.name
		}
	}
	return ""
}

// IsSource reports whether text defines a function. Data does not, even as the
// declaration of a variable.
func IsSource(text string) bool {
	tokens := codeTokens(text)
	const definitions = "def N (  func N (  fn N (  fun N (  function N (  function (  ) = >  = lambda  class Solution {  class Solution :"
	if countSigns(tokens, definitions) > 0 {
		return true
	}
	// A function in C, C++ or Java has a type, a name, parameters and a body.
	for i := range tokens {
		if !hasSign(tokens[i:], "int N (") && !hasSign(tokens[i:], "long N (") {
			continue
		}
		for j := i + 3; j < min(len(tokens), i+60) && tokens[j].Text != ";"; j++ {
			if hasSign(tokens[j:], ") {") {
				return true
			}
		}
	}
	return false
}

// WithoutData returns the start of text, with each long run of numbers and brackets shortened.
// Code that follows a large dungeon is then near enough to the start to be recognised.
func WithoutData(text string) string {
	const data, shortestRun, kept = "0123456789 \t\r\n,-[]{}", 200, 8
	var short strings.Builder
	for text != "" && short.Len() < MaxSource {
		run := len(text) - len(strings.TrimLeft(text, data))
		if run >= shortestRun {
			short.WriteString(text[:kept])
			text, run = text[run-kept:], kept
		}
		short.WriteString(text[:max(run, 1)])
		text = text[max(run, 1):]
	}
	return short.String()
}

// codeTokens scans the start of text, and leaves out any language's comments.
func codeTokens(text string) (tokens []Token) {
	commentLine := 0
	lines := strings.Split(WithoutData(text), "\n")
	removeNumbers(lines)
	all := Scan(Java, strings.ReplaceAll(strings.Join(lines, "\n"), "'''", `"""`))
	for i, t := range all {
		if t.Text == "#" && !hasSign(all[i:], "# include") {
			commentLine = t.Line
		}
		if t.Kind != syntax.Comment && t.Line != commentLine {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// countSigns returns how many of the signs occur in tokens.
func countSigns(tokens []Token, signs string) (n int) {
	for _, sign := range strings.Split(signs, "  ") {
		for i, t := range tokens {
			if t.Text[0] == sign[0] && hasSign(tokens[i:], sign) {
				n++
				break
			}
		}
	}
	return n
}

// hasSign reports whether tokens start with sign.
func hasSign(tokens []Token, sign string) bool {
	for _, t := range tokens {
		word, rest, more := strings.Cut(sign, " ")
		if t.Text == ">>" && word == ">" && strings.HasPrefix(rest, ">") {
			_, rest, more = strings.Cut(rest, " ")
		} else if word != t.Text && (word != "N" || t.Kind != syntax.Name) {
			return false
		}
		sign = rest
		if !more {
			return true
		}
	}
	return false
}
