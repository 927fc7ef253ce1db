package cfamily_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
)

// program is one case of a file in testdata, where "=== name" starts each. A
// comment such as "// error: message" marks the line on which it must fail.
type program struct {
	name, source  string
	kind, message string
	line          int
}

var failure = regexp.MustCompile(`// (error|undefined|invalid|unsupported): (.*)`)

// A case whose name starts with "solution" has no main, and is given this one.
var solutionMains = map[lang.Language]string{
	lang.CPP: `int main() {
  vector<vector<vector<int>>> all = {{{-2,-3,3},{-5,-10,1},{10,30,-5}}, {{0}}, {{0,-1,2,-1},{0,0,0,-2}}, {{5},{-900},{3}}};
  for (auto& g : all) cout << Solution().calculateMinimumHP(g) << endl;
}`,
	lang.Java: `class Main { public static void main(String[] args) throws Exception {
  int[][][] all = {{{-2,-3,3},{-5,-10,1},{10,30,-5}}, {{0}}, {{0,-1,2,-1},{0,0,0,-2}}, {{5},{-900},{3}}};
  for (int[][] g : all) System.out.println(new Solution().calculateMinimumHP(g));
} }`,
}

func readPrograms(t testing.TB, language lang.Language, file string) (programs []program) {
	text, err := os.ReadFile("testdata/" + string(language) + "-" + file + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split("\n"+string(text), "\n=== ")[1:] {
		var p program
		p.name, p.source, _ = strings.Cut(part, "\n")
		if strings.HasPrefix(p.name, "solution") {
			p.source += "\n" + solutionMains[language]
		}
		if found := failure.FindStringSubmatch(p.source); found != nil {
			before, _, _ := strings.Cut(p.source, found[0])
			p.kind, p.message, p.line = found[1], found[2], 1+strings.Count(before, "\n")
		}
		programs = append(programs, p)
	}
	return programs
}

func run(language lang.Language, source string) (string, *lang.Error) {
	p, err := lang.Compile(language, source)
	if err != nil {
		return "", err
	}
	return p.RunMain(50_000_000)
}

func eachLanguage(t *testing.T, test func(*testing.T, lang.Language)) {
	t.Parallel()
	for _, language := range []lang.Language{lang.Java, lang.CPP} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			test(t, language)
		})
	}
}

func TestProgramsRun(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language lang.Language) {
		for _, p := range readPrograms(t, language, "programs") {
			if output, err := run(language, p.source); err != nil || strings.HasPrefix(p.name, "solution") && output != "7\n1\n2\n896\n" {
				t.Errorf("%s printed %q and ended with: %v", p.name, output, err)
			}
		}
	})
}

func TestFaults(t *testing.T) {
	kinds := map[lang.Error]string{{Kind: lang.Runtime}: "error undefined", {Kind: lang.Invalid}: "invalid", {Kind: lang.Unsupported}: "unsupported"}
	eachLanguage(t, func(t *testing.T, language lang.Language) {
		for _, p := range readPrograms(t, language, "faults") {
			_, err := run(language, p.source)
			if err == nil || err.Line != p.line || err.Message != p.message || !strings.Contains(kinds[lang.Error{Kind: err.Kind}], p.kind) {
				t.Errorf("%s: got %#v, want %s on line %d: %s", p.name, err, p.kind, p.line, p.message)
			}
		}
	})
}

// TestAgreesWithToolchain runs the programs, generated ones and the run-time
// errors under javac and g++. An error must be one there too.
func TestAgreesWithToolchain(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language lang.Language) {
		programs := append(readPrograms(t, language, "programs"), program{name: "generated", source: langtest.Generate(language, 1, 60)})
		var failing []program
		for _, p := range readPrograms(t, language, "faults") {
			if p.kind == "error" {
				failing = append(failing, p)
			}
		}
		var outputs []string
		if language == lang.Java {
			outputs = underJava(t, append(programs, failing...))
		} else {
			outputs = append(underGCC(t, programs), underGCC(t, failing, "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-ftrapv")...)
		}
		for i, p := range append(programs, failing...) {
			t.Run(p.name, func(t *testing.T) {
				output, err := run(language, p.source)
				if err != nil && language == lang.Java {
					output += fmt.Sprintf("failed on line %d\n", err.Line)
				} else if err != nil {
					output += "failed\n"
				}
				langtest.SameLines(t, output, outputs[i])
			})
		}
	})
}

// TestCompilersRefuseInvalidPrograms checks that what the engine calls invalid is.
func TestCompilersRefuseInvalidPrograms(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language lang.Language) {
		var programs []program
		for _, p := range readPrograms(t, language, "faults") {
			if p.kind == "invalid" {
				programs = append(programs, p)
			}
		}
		var command []string
		if language == lang.Java {
			command = append([]string{"javac", "-J-XX:TieredStopAtLevel=1", "-XDshould-stop.ifError=FLOW", "-d", t.TempDir()}, javaFiles(t, programs)...)
		} else {
			command = []string{"g++", "-std=c++17", "-fsyntax-only", cppFile(t, programs, "algorithm")}
		}
		langtest.Require(t, command[0])
		complaints, _ := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput()
		for i, p := range programs {
			if !regexp.MustCompile(fmt.Sprintf(`case%d\S*:(%d|%d):.* error`, i, p.line, p.line+1)).Match(complaints) {
				t.Errorf("%s: the compiler does not refuse line %d:\n%s", p.name, p.line, complaints)
			}
		}
	})
}

func write(t *testing.T, path, text string) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// javaFiles writes each program into a package of its own, with the imports that LeetCode provides.
func javaFiles(t *testing.T, programs []program) (files []string) {
	dir := t.TempDir()
	for i, p := range programs {
		head := fmt.Sprintf("package case%d; import java.util.*; import java.util.function.*; import java.util.stream.*; ", i)
		files = append(files, write(t, filepath.Join(dir, fmt.Sprint("case", i), "Main.java"), head+p.source))
	}
	return files
}

func underJava(t *testing.T, programs []program) []string {
	langtest.Require(t, "javac")
	dir := t.TempDir()
	all := write(t, filepath.Join(dir, "All.java"), `class All { public static void main(String[] args) throws Exception {
  for (int i = 0; i < Integer.parseInt(args[0]); i++) {
    var main = Class.forName("case" + i + ".Main").getMethod("main", String[].class);
    main.setAccessible(true);
    try { main.invoke(null, (Object) new String[0]); } catch (java.lang.reflect.InvocationTargetException e) {
      for (var frame : e.getCause().getStackTrace())
        if (frame.getClassName().startsWith("case")) { System.out.println("failed on line " + frame.getLineNumber()); break; }
    }
    System.out.println("===");
} } }`)
	langtest.Output(t, "", "javac", append([]string{"-J-XX:TieredStopAtLevel=1", "-d", dir, all}, javaFiles(t, programs)...)...)
	return strings.Split(langtest.Output(t, "", "java", "-cp", dir, "All", fmt.Sprint(len(programs))), "===\n")
}

// cppFile writes each program into a namespace of one file, whose argument says which one to run.
func cppFile(t *testing.T, programs []program, headers string) string {
	var text, calls strings.Builder
	for header := range strings.FieldsSeq(headers) {
		fmt.Fprintf(&text, "#include <%s>\n", header)
	}
	text.WriteString("using namespace std;\n")
	for i, p := range programs {
		source := regexp.MustCompile(`(?m)^#include <.*`).ReplaceAllString(p.source, "")
		before, after, _ := strings.Cut(source, "int main()") // Only the real main may leave out its return.
		after = strings.TrimSuffix(strings.TrimSpace(after), "}") + "; return 0; }"
		fmt.Fprintf(&text, "namespace case%d {\n#line 1 \"case%d\"\n%sint main()%s\n}\n", i, i, before, after)
		fmt.Fprintf(&calls, "if (atoi(args[1]) == %d) case%d::main();\n", i, i)
	}
	return write(t, filepath.Join(t.TempDir(), "all.cpp"), text.String()+"int main(int, char** args) {\n"+calls.String()+"}\n")
}

func underGCC(t *testing.T, programs []program, flags ...string) (outputs []string) {
	langtest.Require(t, "g++")
	headers := "climits cstdlib cstring queue vector"
	if flags == nil {
		headers += " algorithm array cmath cstdint functional iomanip iostream iterator limits map numeric optional ranges set span sstream stack unordered_map"
	}
	binary := filepath.Join(t.TempDir(), "all")
	langtest.Output(t, "", "g++", append(flags, "-std=c++20", "-w", "-o", binary, cppFile(t, programs, headers))...)
	for i := range programs {
		cmd := exec.CommandContext(t.Context(), binary, fmt.Sprint(i))
		cmd.Env = append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0:symbolize=0")
		output, err := cmd.Output()
		if err != nil {
			output = append(output, "failed\n"...)
		}
		outputs = append(outputs, string(output))
	}
	return outputs
}
