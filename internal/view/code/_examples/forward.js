/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length, n = dungeon[0].length;
    // For each room: the starting health so far, and the sum of the route
    const start = dungeon.map(() => new Array(n)), sum = dungeon.map(() => new Array(n));
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            const room = dungeon[i][j];
            let hp = Infinity, total = room;
            if (i === 0 && j === 0) hp = Math.max(1, 1 - room);
            if (i > 0) {
                total = sum[i - 1][j] + room;
                hp = Math.max(start[i - 1][j], 1 - total);
            }
            if (j > 0) {
                const t = sum[i][j - 1] + room;
                const h = Math.max(start[i][j - 1], 1 - t);
                if (h < hp || h === hp && t > total) {
                    hp = h;
                    total = t;
                }
            }
            start[i][j] = hp;
            sum[i][j] = total;
        }
    }
    return start[m - 1][n - 1];
};
