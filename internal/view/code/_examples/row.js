/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length, n = dungeon[0].length;
    const row = new Array(n + 1).fill(Infinity);
    row[n - 1] = 1;
    for (let i = m - 1; i >= 0; i--) {
        for (let j = n - 1; j >= 0; j--) {
            row[j] = Math.max(1, Math.min(row[j], row[j + 1]) - dungeon[i][j]);
        }
    }
    return row[0];
};
