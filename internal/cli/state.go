package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
)

// stateFlags adds the flags that say how the page opens. The state it returns is
// filled in as they are parsed, and has no dungeon.
//
// Given names, it adds only those flags.
func stateFlags(cmd *cobra.Command, names ...string) *link.State {
	state := new(link.State)
	all := new(cobra.Command).Flags()
	var methods []string
	for _, method := range wrong.Methods() {
		methods = append(methods, method.Key)
	}
	setting := func(key, usage string, implied link.View) {
		all.Func(key, usage, func(value string) error {
			// Opening a link corrects these two silently, but its maker should be told.
			switch {
			case key == "title" && utf8.RuneCountInString(value) > link.MaxTitle:
				return fmt.Errorf("a title holds at most %d characters", link.MaxTitle)
			case key == "method" && !slices.Contains(methods, value):
				return fmt.Errorf("the methods are %s", strings.Join(methods, ", "))
			}
			if implied != link.Explore && !cmd.Flags().Changed("view") {
				state.View = implied
			}
			return state.Set(key, value)
		})
	}
	setting("view", "open this `VIEW`: explore (default), learn, why, code, practice or puzzle", link.Explore)
	setting("task", "set this `TASK` in the practice view: table (default), recurrence or questions", link.Practice)
	setting("page", "open this `PAGE` of the learn view: 1 rules, 2 room, 3 corridor, 5 need, 6 recurrence, 9 recursion, 4 memo, 7 table, 8 row, 10 route, 11 in place, 12 cap", link.Learn)
	setting("cap", "set this `CAP` on health in page 12 of the learn view", link.Learn)
	setting("method", "show this wrong `METHOD` in the why view: "+strings.Join(methods, ", "), link.Why)
	setting("step", "show this `STEP`: a number from 0 (default), or end", link.Explore)
	setting("table", "show this `SOLUTION`: full (the table; default), row, column, recursion, memo or search", link.Explore)
	setting("title", "show this `TEXT` as the title", link.Explore)
	setting("theme", "use this `THEME`: auto (default), light or dark", link.Explore)
	setting("lang", "show the listing in this `LANGUAGE`: "+lang.Keys()+" or go", link.Explore)
	setting("tries", "with --deal, allow at most `N` tries", link.Explore)
	all.Func("deal", "in place of FILE, deal each student a dungeon of this `SIZE`, such as 4x5", func(size string) error {
		if !cmd.Flags().Changed("view") && !state.View.Scored() {
			state.View = link.Practice
		}
		return state.Deal.SetSize(size)
	})
	all.Func("ask", "with --deal, set a homework of these `PARTS`, such as route2,order,table,code", func(list string) error {
		asked, err := quiz.ReadAsked(strings.ToLower(list))
		state.Ask = asked.String()
		if !cmd.Flags().Changed("view") {
			state.View = link.Practice
		}
		if !cmd.Flags().Changed("task") {
			state.Task = link.Questions
		}
		return err
	})
	all.Func("seed", "with --deal, deal from this `TEXT`; use a new one for each homework", func(text string) (err error) {
		state.Deal.Seed, err = linkText("seed", text, link.MaxSeed)
		return err
	})
	all.Func("student", "set the exercise for the student with this `ID`, so that the page does not ask", func(text string) (err error) {
		state.Student, err = linkText("ID", text, link.MaxStudent)
		return err
	})
	all.Func("source", "run and show the code in this `FILE` in the code view", codeFlag(cmd, state, &state.Source))
	all.Func("starter", "start an exercise in the code view from the code in this `FILE`", codeFlag(cmd, state, &state.Starter))
	all.BoolVar(&state.Embed, "embed", false, "use the compact page that fits a frame")
	all.BoolVar(&state.Lock, "lock", false, "turn editing off")
	all.BoolVar(&state.NoCode, "no-code", false, "hide the code")

	cmd.Args = cobra.MatchAll(cmd.Args, func(_ *cobra.Command, files []string) error { return checkDeal(*state, files) })
	if len(names) == 0 {
		cmd.Flags().AddFlagSet(all)
	}
	for _, name := range names {
		cmd.Flags().AddFlag(all.Lookup(name))
	}
	return state
}

// checkDeal says why the flags for a dealt exercise do not fit together, if they do not.
func checkDeal(s link.State, files []string) error {
	switch dealt := s.Deal.Dealt(); {
	case !dealt && (s.Deal.Seed != "" || s.Tries > 0):
		return errors.New("--seed and --tries need --deal")
	case !dealt && s.Task == link.Questions:
		return errors.New("--task questions and --ask need --deal")
	case s.Ask != "" && (s.View != link.Practice || s.Task != link.Questions):
		return errors.New("--ask sets a homework of questions, so it takes no other --view or --task")
	case dealt && s.Deal.Seed == "":
		return errors.New("--deal needs --seed")
	case dealt && len(files) > 0:
		return errors.New("--deal makes the dungeons, so it takes no FILE")
	case dealt && !s.View.Scored():
		return errors.New("--deal needs a view with a score, such as practice or puzzle")
	}
	return nil
}

// codeFlag is the function of a flag that names a file of code for the code view.
// The file's language is the link's, unless --lang gives one.
func codeFlag(cmd *cobra.Command, state *link.State, into *string) func(path string) error {
	return func(path string) error {
		source, err := readSource(cmd, path)
		switch {
		case err != nil:
			return err
		case len(source) > link.MaxSource:
			return fmt.Errorf("a link holds at most %d KiB of code", link.MaxSource>>10)
		case strings.TrimSpace(source) == "" || strings.ContainsRune(source, 0):
			return fmt.Errorf("%s holds no code that can be read", path)
		}
		language := lang.Detect(path, source)
		switch {
		case cmd.Flags().Changed("lang"):
		case lang.Runnable(language):
			state.Language = string(language)
		case language != "":
			return fmt.Errorf("that is %s, and the page runs only %s", lang.Title(language), lang.Titles("and"))
		}
		*into = source
		if !cmd.Flags().Changed("view") && state.Task != link.Questions {
			state.View = link.Code
		}
		return nil
	}
}

// needsRooms reports whether a dungeon must be read for a state. Dealt rooms need
// none, and the code view needs one only if a file is named.
func needsRooms(s link.State, files []string) bool {
	return !s.Deal.Dealt() && (s.View != link.Code || len(files) > 0)
}
