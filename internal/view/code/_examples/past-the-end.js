/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length, n = dungeon[0].length;
    const dp = Array.from({ length: m }, () => new Array(n).fill(Infinity));
    dp[m - 1][n - 1] = Math.max(1, 1 - dungeon[m - 1][n - 1]);
    for (let i = m - 1; i >= 0; i--) {
        for (let j = n - 1; j >= 0; j--) {
            if (i === m - 1 && j === n - 1) continue;
            const best = Math.min(dp[i + 1][j], dp[i][j + 1]);
            dp[i][j] = Math.max(1, best - dungeon[i][j]);
        }
    }
    return dp[0][0];
};
