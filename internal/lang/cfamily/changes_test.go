package cfamily_test

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
	"dungeongame/internal/lang/syntax"
)

var (
	changeCount = flag.Int("changes", 120, "how many changed programs to try in each language")
	changeSeed  = flag.Uint64("seed", 1, "the seed of the changes")
	moreSources = flag.String("solutions", "", "a folder of right solutions to change, in place of those in testdata")
	answerCache = flag.String("answers", "", "a folder that keeps the compilers' answers between runs")
)

// TestChangedPrograms makes small random changes to right solutions, and asks
// javac and g++ about each result. What they accept must not be called invalid,
// and what they reject must not run and give right answers.
func TestChangedPrograms(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language lang.Language) {
		solutions, random := rightSolutions(t, language), rand.New(rand.NewPCG(*changeSeed, 0))
		var sources, changes []string
		for len(sources) < *changeCount {
			source, change := changed(language, solutions[random.IntN(len(solutions))], random)
			if source != "" && !slices.Contains(sources, source) && !slices.Contains(solutions, source) {
				sources, changes = append(sources, source), append(changes, change)
			}
		}
		counts := map[string]int{}
		for i, complaint := range complaintsAbout(t, language, sources) {
			ours, err := outcome(language, sources[i])
			disagree := func() bool { return complaint == "" && ours == "invalid" || complaint != "" && ours == "right" }
			if disagree() && language == lang.CPP {
				// In one file, a program's error may hide or cause that of another.
				complaint = complaintsAbout(t, language, sources[i:i+1])[0]
			}
			if complaint == "" && err != nil && err.Class == "undefined reference" {
				continue // The linker refuses it, and the linker is not asked.
			}
			theirs := "rejected"
			if complaint == "" {
				theirs = "accepted"
			}
			counts[theirs]++
			counts[theirs+", called "+ours]++
			switch {
			case disagree():
				t.Errorf("%s, but called %s: %s\n\t%v\n\t%s", theirs, ours, changes[i], err, complaint)
			case complaint != "" && ours != "invalid":
				t.Logf("%s, but called %s: %s\n\t%v\n\t%s", theirs, ours, changes[i], err, complaint)
			}
		}
		t.Log(counts)
		if counts["accepted"] == 0 || counts["rejected, called invalid"] < counts["rejected"]*9/10 {
			t.Error("too few programs are accepted, or too few of the others are called invalid")
		}
	})
}

// rightSolutions returns the programs to change.
func rightSolutions(t *testing.T, language lang.Language) (sources []string) {
	if *moreSources == "" {
		for _, p := range readPrograms(t, language, "programs") {
			if strings.HasPrefix(p.name, "solution") {
				sources = append(sources, strings.TrimSuffix(p.source, solutionMains[language]))
			}
		}
		return sources
	}
	files, _ := filepath.Glob(filepath.Join(*moreSources, "*."+string(language)))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(text))
	}
	var right []string
	for i, complaint := range complaintsAbout(t, language, sources) {
		if ours, err := outcome(language, sources[i]); complaint == "" && ours == "right" {
			right = append(right, sources[i])
		} else {
			t.Logf("%s is left out: %s %v %s", files[i], ours, err, complaint)
		}
	}
	t.Logf("%d of %d solutions compile and are right", len(right), len(sources))
	return right
}

// outcome says what the interpreter makes of a program: invalid, unsupported,
// wrong or right. It tries few dungeons, so it says right more often than the judge.
func outcome(language lang.Language, source string) (string, *lang.Error) {
	p, err := lang.Compile(language, source)
	if err == nil {
		var output string
		output, err = callSolution(p)
		if err == nil && output == "7 1 2 896 " {
			return "right", nil
		}
	}
	switch {
	case err != nil && err.Kind == lang.Invalid:
		return "invalid", err
	case err != nil && err.Kind == lang.Unsupported:
		return "unsupported", err
	}
	return "wrong", err
}

var newTokens = map[lang.Language][]string{
	lang.Java: strings.Fields(sharedTokens + " final private public boolean var null Integer String List length size () [] [0] >>> this. Math. 1L"),
	lang.CPP:  strings.Fields(sharedTokens + " const auto bool unsigned nullptr vector string size () [] [0] -> :: public: private: std:: 1LL"),
}

const sharedTokens = `int long double char void static return break continue else if while for new this true 0 1 1.5 "a" ; , . : ? = == < > + - * / % & && || ! ++ += <<`

// changed returns source with one change, and the changed line. It keeps the
// brackets paired, as a lone bracket is too easy to find, and it keeps the names
// by which the solution is called. It returns "" if the random change would not.
func changed(language lang.Language, source string, random *rand.Rand) (result, change string) {
	tokens := slices.DeleteFunc(lang.Scan(language, source), func(t lang.Token) bool { return t.Kind == syntax.Comment || t.Kind == syntax.Directive })
	i := random.IntN(len(tokens) - 1)
	token, next := tokens[i], tokens[i+1]
	from, to, text := token.Offset, token.Offset+len(token.Text), ""
	lineStart := strings.LastIndex(source[:from], "\n") + 1
	line, _, _ := strings.Cut(source[lineStart:], "\n")
	other := tokens[random.IntN(len(tokens))]
	switch random.IntN(10) {
	case 0: // The token is left out.
	case 1:
		to, text = next.Offset+len(next.Text), next.Text+" "+token.Text
	case 2, 3:
		for tries := 0; other.Kind != token.Kind && tries < 100; tries++ {
			other = tokens[random.IntN(len(tokens))]
		}
		text = other.Text
	case 4:
		text = newTokens[language][random.IntN(len(newTokens[language]))]
	case 5, 6:
		text = newTokens[language][random.IntN(len(newTokens[language]))] + " " + token.Text
	case 7:
		at := random.IntN(len(token.Text))
		text = token.Text[:at] + strings.ToUpper(token.Text[at:at+random.IntN(2)]) + token.Text[at+1:]
	case 8:
		from, to = lineStart, lineStart+len(line)
	case 9:
		from, to, text = lineStart, lineStart, line+"\n"
	}
	result = source[:from] + " " + text + " " + source[to:]
	if fixedTokens(language, result) != fixedTokens(language, source) || strings.Contains(line, "import ") || strings.Contains(line, "package ") {
		return "", ""
	}
	changedLine, _, _ := strings.Cut(result[lineStart:], "\n")
	return result, fmt.Sprintf("%q in place of %q", strings.TrimSpace(changedLine), strings.TrimSpace(line))
}

// fixedTokens describes what a change must keep: the brackets that have no partner, and the two names.
func fixedTokens(language lang.Language, source string) string {
	var brackets, names string
	for _, t := range lang.Scan(language, source) {
		switch {
		case t.Text == "Solution" || t.Text == "calculateMinimumHP" || t.Kind == syntax.Bad:
			names += t.Text
		case len(t.Text) == 1 && strings.Contains("()[]{}", t.Text):
			brackets += t.Text
			if end := brackets[max(0, len(brackets)-2):]; end == "()" || end == "[]" || end == "{}" {
				brackets = strings.TrimSuffix(brackets, end)
			}
		}
	}
	return brackets + names
}

// complaintsAbout returns the real compiler's first error for each solution, or "".
func complaintsAbout(t *testing.T, language lang.Language, sources []string) (complaints []string) {
	for batch := range slices.Chunk(sources, map[lang.Language]int{lang.Java: 5000, lang.CPP: 200}[language]) {
		kept := filepath.Join(*answerCache, fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(batch, "\x00")))))
		text, err := os.ReadFile(kept)
		if err != nil && language == lang.Java {
			text = []byte(askJavac(t, batch))
		} else if err != nil {
			text = []byte(askGCC(t, batch))
		}
		if *answerCache != "" {
			write(t, kept, string(text))
		}
		complaints = append(complaints, strings.Split(string(text), "\n")[:len(batch)]...)
	}
	return complaints
}

// askJavac compiles each solution in a package of its own, with a caller in another class, and returns a line for each.
func askJavac(t *testing.T, sources []string) string {
	langtest.Require(t, "javac")
	const imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
	const caller = "\nclass Caller { void call(Solution s) throws Throwable { s.calculateMinimumHP(null); } }\x00"
	input := regexp.MustCompile(`package [\w.]+;`).ReplaceAllString(imports+strings.Join(sources, caller+imports)+caller, "")
	return langtest.Output(t, input, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "testdata/Complaints.java")
}

var gccLine = regexp.MustCompile(`(?m)^(?:case(\d+)|\S+?):\d+:\d+: +(error: .*|required from here)`)

// askGCC compiles the solutions as namespaces of one file, and returns a line for each.
func askGCC(t *testing.T, sources []string) string {
	langtest.Require(t, "g++")
	var text strings.Builder
	for header := range strings.FieldsSeq("algorithm array climits cmath cstring functional iostream map numeric optional queue ranges set span sstream stack unordered_map unordered_set") {
		fmt.Fprintf(&text, "#include <%s>\n", header)
	}
	text.WriteString("using namespace std;\n")
	for i, source := range sources {
		source = regexp.MustCompile(`(?m)^\s*#\s*(include|pragma).*`).ReplaceAllString(source, "")
		fmt.Fprintf(&text, "namespace case%d {\n#line 1 \"case%[1]d\"\n%s\nstruct Caller : Solution { using Solution::calculateMinimumHP; };\n};\n", i, source)
		for _, macro := range regexp.MustCompile(`#\s*define\s+(\w+)`).FindAllStringSubmatch(source, -1) {
			fmt.Fprintf(&text, "#undef %s\n", macro[1])
		}
	}
	cmd := exec.CommandContext(t.Context(), "g++", "-std=c++23", "-fsyntax-only", "-fdiagnostics-plain-output", "-xc++", "-")
	cmd.Stdin, cmd.Env = strings.NewReader(text.String()), append(os.Environ(), "LC_ALL=C")
	output, _ := cmd.CombinedOutput()
	complaints, current := make([]string, len(sources)), 0
	for _, found := range gccLine.FindAllStringSubmatch(string(output), -1) {
		if found[1] != "" {
			current, _ = strconv.Atoi(found[1])
		}
		if complaints[current] == "" && strings.HasPrefix(found[2], "error") {
			complaints[current] = found[2]
		}
	}
	return strings.Join(complaints, "\n")
}

// callSolution returns the answers of calculateMinimumHP for four dungeons.
func callSolution(p *lang.Program) (output string, err *lang.Error) {
	for _, f := range p.Functions() {
		if f.Name != "calculateMinimumHP" || f.Call == nil || len(f.Parameters) != 1 {
			continue
		}
		in := p.NewInstance(f, lang.Options{})
		for _, grid := range [][][]int{classic, {{0}}, {{0, -1, 2, -1}, {0, 0, 0, -2}}, {{5}, {-900}, {3}}} {
			result := in.Call([]any{grid}, 300_000)
			if result.Err != nil {
				return "", result.Err
			}
			n, _ := result.Value.Whole()
			output += fmt.Sprint(n, " ")
		}
		return output, nil
	}
	return "", cmp.Or(p.Unread(), &lang.Error{Kind: lang.Invalid, Message: "there is no function to call"})
}

// TestMembers puts each line of a file into a solution's class. It must be invalid just if the
// real compiler refuses it, with the message of its comment. Where the checker cannot tell,
// the comment is "unsupported, and refused" or "unsupported, and accepted".
func TestMembers(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language lang.Language) {
		text, err := os.ReadFile("testdata/" + string(language) + "-members.txt")
		if err != nil {
			t.Fatal(err)
		}
		class := map[lang.Language]string{
			lang.Java: "class Solution { public int calculateMinimumHP(int[][] g) { return 1; }\n%s\n}",
			lang.CPP:  "struct Solution { int calculateMinimumHP(vector<vector<int>>& g) { return 1; }\n%s\n};",
		}[language]
		var sources, messages []string
		for line := range strings.Lines(string(text)) {
			code, message, _ := strings.Cut(strings.TrimSpace(line), " // ")
			sources, messages = append(sources, fmt.Sprintf(class, code)), append(messages, message)
			_, err := lang.Compile(language, sources[len(sources)-1])
			if strings.HasPrefix(message, "unsupported, ") {
				if err == nil || err.Kind != lang.Unsupported || err.Line != 2 {
					t.Errorf("%s\ngot %v, want unsupported on line 2", code, err)
				}
			} else if (err != nil) != (message != "") || err != nil && (err.Kind != lang.Invalid || err.Line != 2 || err.Message != message) {
				t.Errorf("%s\ngot %v, want %q", code, err, message)
			}
		}
		for i, complaint := range complaintsAbout(t, language, sources) {
			if strings.Contains(complaint, "preview feature") {
				t.Logf("this javac is older than 21, so it cannot judge %s", sources[i])
			} else if (complaint == "") != (messages[i] == "" || messages[i] == "unsupported, and accepted") {
				t.Errorf("%s\nthe compiler says %q, and the comment %q", sources[i], complaint, messages[i])
			}
		}
	})
}
