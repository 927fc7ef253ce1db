function calculateMinimumHP(dungeon: number[][]): number {
    return need(dungeon, 0, 0);
}

function need(dungeon: number[][], i: number, j: number): number {
    const m = dungeon.length, n = dungeon[0].length;
    if (i === m || j === n) return Infinity;
    let best = 1;
    if (i < m - 1 || j < n - 1) {
        const down = need(dungeon, i + 1, j);
        best = Math.min(down, need(dungeon, i, j + 1));
    }
    return Math.max(1, best - dungeon[i][j]);
}
