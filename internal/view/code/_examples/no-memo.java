class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        return need(dungeon, 0, 0);
    }

    int need(int[][] dungeon, int i, int j) {
        int m = dungeon.length, n = dungeon[0].length;
        if (i == m || j == n) return Integer.MAX_VALUE;
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int down = need(dungeon, i + 1, j);
            best = Math.min(down, need(dungeon, i, j + 1));
        }
        return Math.max(1, best - dungeon[i][j]);
    }
}
