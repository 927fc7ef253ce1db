package picture

import (
	"fmt"
	"testing"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/solution"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

func TestStepsOfTheOtherSolutions(t *testing.T) {
	picture := func(kind solution.Kind, step int) []byte {
		return Step(solution.New(kind, trace.New(dungeontest.Classic())), step, Options{})
	}
	wantWords(t, picture(solution.Recursion, 15), "|Step 15 of 32|", "|+30|×2|−5|×3|", "|Call tree|19 calls for 9 rooms|0,0|1,0|1|2,0|", "|11|1,1|", "health|?|")
	wantWords(t, picture(solution.Memo, 21), "|Call tree|13 calls for 9 rooms|", "health|7|", "|It took 13 calls, with 4 hits.|")
	wantWords(t, picture(solution.Search, 12), "|low|mid|high|knight|1|26|51|lives|1|", "|1|4|7|dies|4|", "health|?|")
}

func TestTheOtherSolutionsKeepOneSizeAndFit(t *testing.T) {
	dungeons := []solver.Dungeon{dungeontest.Uniform(solver.MaxSide, solver.MaxSide, -solver.MaxRoom)}
	for _, size := range [][2]int{{1, 1}, {3, 3}, {5, 5}, {1, 30}, {30, 1}, {9, 12}, {21, 22}} {
		dungeons = append(dungeons, dungeontest.Random(size[0], size[1], 9), dungeontest.Uniform(size[0], size[1], -solver.MaxRoom))
	}
	for _, d := range dungeons {
		for _, kind := range []solution.Kind{solution.Recursion, solution.Memo, solution.Search} {
			t.Run(fmt.Sprintf("%dx%d/%d/%v", d.Rows(), d.Cols(), d.Room(solver.Pos{}), kind), func(t *testing.T) {
				run := solution.New(kind, trace.New(d))
				frames, first := Frames(run), parse(t, Step(run, 0, Options{}))
				width, height := first.number("width"), first.number("height")
				if width*height*4 > 4096*4096 {
					t.Errorf("at twice its %g × %g, a phone cannot draw it", width, height)
				}
				if len(frames) > mostFrames || frames[0].Step != 0 || frames[len(frames)-1].Step != run.Steps() {
					t.Errorf("the frames of %d steps are %v", run.Steps(), frames)
				}
				for _, step := range []int{3, run.Steps() / 2, run.Steps()} {
					root := parse(t, Step(run, step, Options{}))
					if root.number("width") != width || root.number("height") != height {
						t.Errorf("step %d is %s × %s; step 0 is %g × %g", step, root.attr("width"), root.attr("height"), width, height)
					}
					checkFit(t, root)
				}
			})
		}
	}
}
