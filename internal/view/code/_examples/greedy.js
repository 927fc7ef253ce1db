/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length, n = dungeon[0].length;
    let i = 0, j = 0, total = dungeon[0][0], lowest = total;
    while (i < m - 1 || j < n - 1) {
        if (j === n - 1 || i < m - 1 && dungeon[i + 1][j] >= dungeon[i][j + 1]) i++;
        else j++;
        total += dungeon[i][j];
        lowest = Math.min(lowest, total);
    }
    return Math.max(1, 1 - lowest);
};
