package quiz

import (
	"strings"
	"testing"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

const pythonLine = "dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j])"

var rightCode = []texts{
	// Python
	{"float('inf')", "1", pythonLine, "dp[0][0]"},
	{`float("inf")`, "dp[m][n-1] = dp[m-1][n] = 1", pythonLine, "return dp[0][0]"},
	{"math.inf", "1", "need[r][c] = max(min(need[r + 1][c], need[r][c + 1]) - grid[r][c], 1)", "need[0][0]"},
	{"sys.maxsize", "1", "f[x][y] = max(1, min(f[x][y+1], f[x+1][y]) - a[x][y])  # the least health", "f[0][0]"},
	{"10**9", "1", "hp[j][i] = max(1, min(hp[1+j][i], hp[j][1+i]) - d[j][i])", "hp[0][0]"},
	{"1e9", "1", "max(1, min([dp[i+1][j], dp[i][j+1]]) - dungeon[i][j])", "start"},
	{"return inf", "return 1", "return max(1, min(dfs(i+1, j), dfs(i, j+1)) - dungeon[i][j])", "return dfs(0, 0)"},
	{"if i == m or j == n: return math.inf", "1", "return max(1, min(self.go(grid, r + 1, c), self.go(grid, r, c + 1)) - grid[r][c])", "self.go(grid, 0, 0)"},
	{"inf", "1", "memo[(i, j)] = max(1, min(solve(i+1, j), solve(i, j+1)) - dungeon[i][j])", "solve(0, 0)"},
	{"inf", "1", "dp[i, j] = max(1, min(dp[i+1, j], dp[i, j+1]) - self.rooms[i][j])", "dp[0, 0]"},
	{"inf", "1", "max(1, min(f(i+1, j), f(i, j+1)) - room)", "f(0,0)"},
	{"inf", "1", "dp[i][j] = 1 if min(dp[i+1][j], dp[i][j+1]) <= dungeon[i][j] else min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j]", "dp[0][0]"},
	{"inf", "1", "need = min(down, right) - room; need if need > 0 else 1", "start"},
	{"inf", "1", "max(0, min(down, right) - room) or 1", "start"},
	{"inf", "1", "dungeon[i][j] = max(1, min(dungeon[i+1][j], dungeon[i][j+1]) - dungeon[i][j])", "dungeon[0][0]"},
	{"inf", "1", "dp[j] = max(1, min(dp[j], dp[j+1]) - dungeon[i][j])", "dp[0]"},
	{"inf", "1", "dp[i] = max(1, min(dp[i], dp[i+1]) - dungeon[i][j])", "dp[0]"},
	{"inf", "1", "need[j] = max(min(need[j], need[j+1]) - row[j], 1)", "need[0]"},
	{"inf", "1", "cur[j] = max(1, min(nxt[j], cur[j+1]) - dungeon[i][j])", "cur[0]"},
	{"inf", "0", "dp[i][j] = max(0, min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j])", "dp[0][0] + 1"},
	{"float('-inf')", "0", "dp[i][j] = min(0, max(dp[i+1][j], dp[i][j+1]) + dungeon[i][j])", "1 - dp[0][0]"},
	{"-math.inf", "0", "min(0, cell + max(below, go_right))", "1 if start >= 0 else abs(start) + 1"},
	// Java
	{"Integer.MAX_VALUE", "1", "dp[i][j] = Math.max(1, Math.min(dp[i + 1][j], dp[i][j + 1]) - dungeon[i][j]);", "return dp[0][0];"},
	{"Integer.MAX_VALUE / 2", "1", "dp[row][col] = Math.min(Math.max(dp[row+1][col] - map[row][col], 1), Math.max(dp[row][col+1] - map[row][col], 1));", "dp[0][0]"},
	{"(int) 1e9", "1", "int need = Math.min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j]; dp[i][j] = need <= 0 ? 1 : need;", "dp[0][0];"},
	{"1_000_000_000", "1", "return memo[i][j] = Math.max(1, Math.min(help(d, i + 1, j, memo), help(d, i, j + 1, memo)) - d[i][j]);", "return help(d, 0, 0, memo);"},
	{"Long.MAX_VALUE", "1L", "t[i][j] = Math.max(1L, Math.min(t[i+1][j], t[i][j+1]) - (long) A.get(i).get(j));", "(int) t[0][0]"},
	{"Integer.MAX_VALUE", "1", "int down = dp[i+1][j]; int right = dp[i][j+1]; dp[i][j] = Math.max(Math.min(down, right) - dungeon[i][j], 1);", "dp[0][0]"},
	{"Integer.MIN_VALUE", "0", "dp[i][j] = Math.min(0, dungeon[i][j] + Math.max(dp[i+1][j], dp[i][j+1]));", "Math.abs(dp[0][0]) + 1"},
	{"Integer.MAX_VALUE", "1", "health[i][j] = Integer.max(1, Integer.min(rightHealth, downHealth) - dungeon[i][j]); // at least 1", "health[0][0]"},
	// C++
	{"INT_MAX", "1", pythonLine + ";", "return dp[0][0];"},
	{"std::numeric_limits<int>::max()", "1", "dp[i][j] = std::max(1, std::min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j]);", "dp[0][0]"},
	{"if (i >= n || j >= m) return 1e9;", "1", "return dp[i][j] = max(1, min(f(i+1, j, n, m, v), f(i, j+1, n, m, v)) - v[i][j]);", "f(0, 0, n, m, v)"},
	{"0x3f3f3f3f", "1", "dp[i][j] = max({1, min({dp[i+1][j], dp[i][j+1]}) - mat[i][j]});", "dp[0][0]"},
	{"1 << 30", "1", "dp[i][j] = max<int>(1, min(dp.at(i+1).at(j), dp.at(i).at(j+1)) - g.at(i).at(j));", "dp.at(0).at(0)"},
	{"LLONG_MAX", "1", "long long x = min(dp[i+1][j], dp[i][j+1]) - a[i][j]; dp[i][j] = (x > 0) ? x : 1LL;", "static_cast<int>(dp[0][0])"},
	{"1e9 + 7", "1", "dp[i][j] = max(1, (dp[i+1][j] < dp[i][j+1] ? dp[i+1][j] : dp[i][j+1]) - dungeon[i][j]);", "dp[0][0]"},
	{"const int INF = 1e9;", "1", "dp[i][j] = min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j]; dp[i][j] = max(dp[i][j], 1);", "dp[0][0]"},
	{"INT_MIN", "0", "dp[i][j] = min(0, max(dp[i+1][j], dp[i][j+1]) + dungeon[i][j]);", "dp[0][0] > 0 ? 1 : -dp[0][0] + 1"},
}

// The whole search runs on a few, and the rest are compared with the solver directly.
func TestRecurrencesAsPeopleWriteThem(t *testing.T) {
	dungeons := []solver.Dungeon{dungeontest.Classic(), dungeontest.Random(9, 4, 9), dungeontest.Random(5, 8, 1000), dungeontest.Uniform(1, 200, -1000), dungeontest.Uniform(2, 2, 5)}
	for i, fields := range rightCode {
		r := set(classicRecurrence(), fields)
		if field, faulty := r.method.faulty(); faulty {
			t.Errorf("%q: %v", fields[field], r.Fault(field))
			continue
		}
		for _, d := range dungeons {
			if got, want := answerOn(fields, d), prose.Number(solver.Rolling(d)); got != want {
				t.Errorf("%q says %s, not %s, on %s", fields, got, want, prose.Size(d))
			}
		}
		if i%10 == 0 && !check(r, fields).Done() {
			t.Errorf("%q: %s", fields, r.Note())
		}
	}
}

func TestWrongCodeStaysWrong(t *testing.T) {
	with := func(old, new string) texts {
		return texts{"INT_MAX", "1", strings.Replace(pythonLine, old, new, 1), "dp[0][0]"}
	}
	for _, fields := range []texts{
		with("max(1,", "max(0,"), with("min", "max"), with("- dungeon", "+ dungeon"), with("dp[i][j+1]", "dp[i+1][j]"),
		{"1e5", "1", pythonLine, "dp[0][0]"},
		{"INT_MAX / 100000", "1", pythonLine, "dp[0][0]"},
		{"INT_MAX", "0", pythonLine, "dp[0][0]"},
		{"INT_MAX", "1", pythonLine, "dp[0][0] + 1"},
		{"inf", "1", "int need = min(down, right) - room; need < 0 ? 1 : need;", "start"},
		{"inf", "1", "max(0, min(down, right) - room) || 1", "start"},
		{"inf", "1", "dp[j] = max(1, dp[j+1] - dungeon[i][j])", "dp[0]"},
	} {
		if r := check(classicRecurrence(), fields); r.Done() {
			t.Errorf("%q passes", fields)
		}
	}
	for _, fields := range []texts{
		with("dp[i+1][j]", "dp[i-1][j]"), with("dp[i+1][j]", "dp[i+1][j+1]"), with("dp[i+1][j]", "dungeon[i+1][j]"),
		with("dungeon[i][j]", "dungeon[j][i]"), with("dungeon[i][j]", "dp[i][j]"), with("dungeon[i][j]", "dungeon[i-1][j-1]"),
		with("dp[i][j] =", "dp[j][i] ="), with("dp[i][j] =", "dp[i][j] +="),
		{"INT_MAX", "1", pythonLine, "dp[m-1][n-1]"},
		{"INT_MAX", "1", pythonLine, "dp[1][1]"},
		{"INT_MAX", "1", pythonLine, "dungeon[0][0]"},
		{"INT_MAX", "dungeon[m-1][n-1]", pythonLine, "dp[0][0]"},
	} {
		if set(classicRecurrence(), fields).Check() {
			t.Errorf("%q is not refused", fields)
		}
	}
}

func TestAFormulaThatWouldOverflowPassesWithAWarning(t *testing.T) {
	for formula, warns := range map[string]bool{rightFormula: false, "max(1, min(down - room, right - room))": true} {
		r := check(classicRecurrence(), texts{"INT_MAX", "1", formula, "start"})
		if !r.Done() || strings.Contains(r.Note().String(), "overflows") != warns {
			t.Errorf("%s: %s", formula, r.Note())
		}
	}
}
