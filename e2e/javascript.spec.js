// My code with JavaScript, from the first run to the score.
import { click, open, score } from "./support/app.js";
import { expect, test } from "./support/test.js";

const withoutBorder = `var calculateMinimumHP = function (dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  const dp = Array.from({ length: m + 1 }, () => []);
  dp[m][n - 1] = 1;
  for (let i = m - 1; i >= 0; i--)
    for (let j = n - 1; j >= 0; j--)
      dp[i][j] = Math.max(1, Math.min(dp[i + 1][j], dp[i][j + 1]) - dungeon[i][j]);
  return dp[0][0];
};`;

test("an exercise recognises JavaScript, traces its NaN and scores the corrected code", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  await open(page, "view=code&embed=1");
  const editor = page.getByRole("textbox", { name: "Your code" });
  await editor.fill(withoutBorder);
  await click(page, "Run");
  await expect(page.locator("#verdict")).toContainText("The NaN came from line 7", { timeout: 60_000 });
  await editor.fill(withoutBorder.replace("() => []", "() => Array(n + 1).fill(Infinity)"));
  await click(page, "Run");
  await expect(score(page)).toHaveText("Score 100%", { timeout: 60_000 });
});
