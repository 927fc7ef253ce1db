package external

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// Each driver reads dungeons as any [Program] does, and gives each to the expression CALL.
// It writes the answers to a file, so that the solution may print what it likes.
//
//go:embed drivers
var drivers embed.FS

const (
	answersFile = "answers"
	buildLimit  = 3 * time.Minute
)

// A toolchain builds and runs a solution with its driver, in a folder that holds only those two.
type toolchain struct {
	tools []string // any one of them will do; TOOL in a command stands for it
	// builds are tried in order until one works, or until one fails because of the solution.
	builds []string
	run    string // {} is program.exe in the folder
	adapt  func(source string, tokens []lang.Token) string
}

const cppBuild = "TOOL -O1 -w -D_GLIBCXX_ASSERTIONS -o program.exe driver.cpp "

var toolchains = map[lang.Language]toolchain{
	"go":            {[]string{"go"}, []string{"TOOL build -o program.exe solution.go driver.go"}, "{}", adaptGo},
	lang.JavaScript: {[]string{"node", "nodejs"}, nil, "TOOL driver.js solution.js", adaptJavaScript},
	lang.TypeScript: {[]string{"node", "nodejs"}, nil, "TOOL driver.js solution.ts", adaptJavaScript},
	lang.Python:     {[]string{"python3", "python"}, nil, "TOOL driver.py", func(source string, _ []lang.Token) string { return source }},
	lang.Java: {[]string{"javac"}, []string{"TOOL -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8 -J-Duser.language=en -proc:none -d . solution.java driver.java"},
		"java -Xss256m -XX:+UseSerialGC -cp . DungeonDriver", adaptJava},
	// LeetCode runs C++23 with a sanitiser, which not every compiler has.
	lang.CPP: {[]string{"g++", "clang++"}, []string{cppBuild + "-std=c++2b -g1 -fsanitize=address,undefined -fno-sanitize-recover=all",
		cppBuild + "-std=c++2b", cppBuild + "-std=c++17"}, "{}", adaptCPP},
}

// ToolchainTitles lists the languages of [Build].
const ToolchainTitles = "Go, JavaScript, TypeScript, Python, Java or C++"

// HasToolchain reports whether [Build] takes the language.
func HasToolchain(language lang.Language) bool { return toolchains[language].tools != nil }

// A Built is a solution that its own toolchain has built. Call Remove when it is no longer needed.
type Built struct {
	*Program // nil if there is a Refusal
	Entry    judge.Entry
	Refusal  judge.Outcome

	folder string
}

// Remove deletes the files of the build.
func (b *Built) Remove() { _ = os.RemoveAll(b.folder) } // they are in the temporary folder

// Build wraps a solution, as it is written for LeetCode, in a driver, and builds it with the
// installed tools. The choice of function is as for [judge.NewCode], and the rest as for [New].
func Build(ctx context.Context, language lang.Language, source, choice string, limit time.Duration) *Built {
	b, t := new(Built), toolchains[language]
	refuse := func(verdict judge.Verdict, problem string) *Built {
		b.Refusal = judge.Outcome{Verdict: verdict, Problem: problem}
		return b
	}
	found := slices.IndexFunc(t.tools, isInstalled)
	switch {
	case len(source) > lang.MaxText:
		return refuse(judge.Unsupported, "The text is longer than 1 MiB.")
	case language == "":
		return refuse(judge.Invalid, "This does not look like "+ToolchainTitles+".")
	case !HasToolchain(language):
		return refuse(judge.Unsupported, "This is "+lang.Title(language)+", and --toolchain takes "+ToolchainTitles+". Use dungeon check --run 'COMMAND'.")
	case found < 0:
		return refuse(judge.Unsupported, lang.Title(language)+" needs the program "+strings.Join(t.tools, " or ")+", which is not on your PATH. Install it, and check again.")
	}
	source = lang.Extract(language, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)).Code
	tokens := slices.DeleteFunc(lang.Scan(language, source), func(t lang.Token) bool { return t.Kind == syntax.Comment })
	call := ""
	b.Entry, call = callOf(language, source, tokens, choice)
	if err := b.write(language, t.adapt(source, tokens), call); err != nil {
		return refuse(judge.Unsupported, "The files for the build cannot be written: "+err.Error()+".")
	}
	program := func(command string, limit time.Duration) *Program {
		p := New(ctx, strings.Replace(command, "TOOL", t.tools[found], 1), filepath.Join(b.folder, "program.exe"), limit)
		p.folder = b.folder
		return p
	}
	for _, build := range t.builds {
		b.Refusal = program(build, buildLimit).build()
		if b.Refusal.Verdict == "" || b.Refusal.Line > 0 {
			break
		}
	}
	// A run with no dungeons is all the build that an interpreter has.
	if b.Refusal.Verdict == "" {
		b.Refusal = program(t.run, limit).build()
	}
	switch {
	case b.Refusal.Line > 0:
	case b.Entry.Name == "":
		return refuse(judge.Invalid, "There is no function "+cmp.Or(choice, judge.Function)+" that takes a grid and returns a number. "+
			"To judge a whole program on its input, use dungeon check --run 'COMMAND'.")
	case b.Refusal.Verdict == "":
		b.Program = program(t.run, limit)
	}
	return b
}

func isInstalled(tool string) bool {
	_, err := exec.LookPath(tool)
	return err == nil
}

func (b *Built) write(language lang.Language, source, call string) (err error) {
	b.folder, err = os.MkdirTemp("", "dungeon-")
	if err != nil {
		return err
	}
	driverLanguage := language
	if language == lang.TypeScript {
		driverLanguage = lang.JavaScript
	}
	driver, err := drivers.ReadFile("drivers/" + string(driverLanguage) + ".txt")
	files := map[string]string{
		"solution." + lang.Ending(language):     source,
		"driver." + lang.Ending(driverLanguage): strings.Replace(string(driver), "CALL", call, 1),
		"package.json":                          `{"type": "commonjs"}`, // node looks in the folders above too
	}
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(b.folder, name), []byte(text), 0o600))
	}
	return err
}

// lacking matches what the tools say of a library that this computer does not have, LeetCode's for JavaScript too.
var lacking = regexp.MustCompile(`No such file|file not found|package \S+ (does not exist|is not in)|no required module|cannot find (package|module)|` +
	`ModuleNotFoundError|needs node|not supported in strip-only mode|Cannot find module|ReferenceError: (_|\w*Queue) is not defined`)

// build runs a command with no dungeons. Its failure is the solution's only if it names a line of it.
func (p *Program) build() judge.Outcome {
	_, failure := p.run(nil)
	switch {
	case failure.Verdict == judge.Error && failure.Line > 0:
		failure.Verdict = judge.Invalid
	case failure.Verdict == judge.Error, failure.Verdict == judge.Invalid:
		failure.Verdict, failure.Problem = judge.Unsupported, "The solution cannot be built with its driver. "+failure.Problem
	}
	return failure
}

var (
	causeLine    = regexp.MustCompile(`(?m)^.*(\berror: |ERROR: |^panic: |^Exception in thread|Assertion|what\(\):|^\S*(solution|driver)\.go:\d+:).*$`)
	beforeCause  = regexp.MustCompile(`^(\S+:\d+(:\d+)?: )?(fatal error: |error: |==\d+==ERROR: |Exception in thread "\w+" )?`)
	solutionLine = regexp.MustCompile(`solution\.\w+:(\d+)`)
)

// explain picks the cause and the solution's line from what a toolchain or a driver said as it failed.
func explain(stderr string) (failure judge.Outcome, explained bool) {
	at := causeLine.FindStringIndex(stderr)
	if at == nil {
		return failure, false
	}
	cause, _, _ := strings.Cut(beforeCause.ReplaceAllString(stderr[at[0]:at[1]], ""), " on address ")
	failure = judge.Outcome{Verdict: judge.Error, Problem: strings.TrimSuffix(clip(cause), ".") + "."}
	if line := solutionLine.FindStringSubmatch(stderr[at[0]:]); line != nil {
		failure.Line, _ = strconv.Atoi(line[1])
	}
	if lacking.MatchString(cause) {
		failure.Verdict, failure.Problem = judge.Unsupported, "The code needs something that this computer does not have: "+failure.Problem
	}
	return failure, true
}
