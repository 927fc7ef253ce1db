const memo = Array.from({ length: 200 }, () => new Array<number>(200).fill(0));

function calculateMinimumHP(dungeon: number[][]): number {
    return need(dungeon, 0, 0);
}

function need(dungeon: number[][], i: number, j: number): number {
    const m = dungeon.length, n = dungeon[0].length;
    if (i === m || j === n) return Infinity;
    if (memo[i][j] > 0) return memo[i][j];
    let best = 1;
    if (i < m - 1 || j < n - 1) {
        const down = need(dungeon, i + 1, j);
        best = Math.min(down, need(dungeon, i, j + 1));
    }
    memo[i][j] = Math.max(1, best - dungeon[i][j]);
    return memo[i][j];
}
