package lang_test

import (
	"fmt"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
)

// Each returns the first number of its table, and fails on line 11 for an empty table.
var firstNumber = map[lang.Language]string{
	lang.Python: "def f(g):\n" + strings.Repeat("    if g:\n        x = 1\n", 4) + "\n    return g[0][0]\n",
	lang.Java:   "class A {\n    int f(int[][] g) {\n" + strings.Repeat("        ;\n", 8) + "        return g[0][0];\n    }\n}\n",
	lang.CPP:    "#define FIRST \\\n    0\nint f(vector<vector<int>>& g) {\n" + strings.Repeat("    ;\n", 7) + "    return g[FIRST][0];\n}\n",
}

func numbered(format, source string) string {
	var text strings.Builder
	for i, line := range strings.Split(source, "\n") {
		fmt.Fprintf(&text, format+"\n", i+1, line)
	}
	return text.String()
}

func TestFencesAndNumbersAreReadAsTheirCode(t *testing.T) {
	for language, source := range firstNumber {
		label := lang.Title(language)
		lines := map[string]int{
			"```" + label + "\n" + source + "```": 12,
			"```\n" + source:                      12,
			source + "```":                        11,
			"Here's my idea (1:\n```text\n[[1]]\n```\n~~~ " + string(language) + "\n" + source + "~~~\nIt is O(n).\n```go\nfunc f() {}\n```": 16,
			"```\n" + numbered("%d %s", source) + "```": 12,
		}
		if language != lang.CPP { // A line between would end its macro.
			lines[numbered("%d\n%s", source)] = 22
		}
		for _, format := range []string{"%d%s", "%d %s", "%3d  %s", "%-3d %s", "%d. %s", "%02d: %s", "%6d\t%s", "%2d | %s", "%-2d | %s", "%d %s\r"} {
			lines[numbered(format, source)] = 11
		}
		for text, line := range lines {
			in := langtest.Instance(t, language, text, lang.Options{})
			if r := in.Call([]any{[][]int{{7}}}, 1000); r.Value.N != 7 {
				t.Errorf("got %v and %v for\n%s", r.Value, r.Err, text)
			}
			if err := in.Call([]any{[][]int{}}, 1000).Err; err == nil || err.Line != line {
				t.Errorf("got %v, want an error on line %d of\n%s", err, line, text)
			}
			if x := lang.Extract(language, text); x.Restore(x.Code) != text || !lang.IsSource(text) {
				t.Errorf("not restored, or not source:\n%s", text)
			}
		}
	}
}

func TestAFenceInACommentIsNotMarkdown(t *testing.T) {
	const source = "'''\n```python\ndef f(g): return 1\n```\n'''\ndef f(g): return 2\n"
	if got := lang.Extract(lang.Python, source).Code; got != source {
		t.Errorf("got\n%s", got)
	}
}

func TestAChangeIsPutBackIntoTheText(t *testing.T) {
	x := lang.Extract(lang.Python, "Mine:\n```py\n1|a\n2|b\n3|c\n```\nThanks")
	for change, want := range map[[2]string]string{
		{"b", "x"}: "1|a\n2|x\n3|c", {"b", "x\nb"}: "1|a\n1|x\n2|b\n3|c", {"b\n", ""}: "1|a\n3|c", {"c", "x\ny"}: "1|a\n2|b\n3|x\n3|y",
	} {
		if got := x.Restore(strings.Replace(x.Code, change[0], change[1], 1)); got != "Mine:\n```py\n"+want+"\n```\nThanks" {
			t.Errorf("%q gives %q", change, got)
		}
	}
}

func TestTestDataDoesNotCountAsCode(t *testing.T) {
	braces := "{" + strings.Repeat("{"+strings.Repeat("-999, ", 199)+"1},\n", 199) + "{1}}"
	for language, tests := range map[lang.Language]string{
		lang.Python: "print(f(" + strings.NewReplacer("{", "[", "}", "]").Replace(braces) + "))",
		lang.Java:   "class T { public static void main(String[] a) { new A().f(new int[][]" + braces + "); } }",
		lang.CPP:    "int main() { vector<vector<int>> g = " + braces + "; f(g); }",
	} {
		if r := langtest.Instance(t, language, firstNumber[language]+tests, lang.Options{}).Call([]any{[][]int{{7}}}, 1000); r.Value.N != 7 {
			t.Errorf("%s: got %v and %v", language, r.Value, r.Err)
		}
	}
}

func TestAnInvisibleCharacterIsNamed(t *testing.T) {
	for language, source := range firstNumber {
		_, err := lang.Compile(language, strings.Replace(source, "[0]", "[\u200b0]", 1))
		if err == nil || err.Kind != lang.Invalid || !strings.HasPrefix(err.Error(), `Line 11: there is an invisible character after "[": a zero-width space (U+200B)`) {
			t.Errorf("%s: got %v", language, err)
		}
	}
}

func TestAResultMayNotDependOnTheLastDigit(t *testing.T) {
	for body, refused := range map[string]bool{"int(log(1000))": false, "int(log2(8))": false, "ceil(log(125, 5))": true} {
		err := langtest.Instance(t, lang.Python, "def f(g): return "+body, lang.Options{}).Call([]any{0}, 1000).Err
		if (err != nil) != refused || refused && !strings.Contains(err.Message, "last digit") {
			t.Errorf("%s: got %v", body, err)
		}
	}
}
