class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length;
        // For each room: the starting health so far, and the sum of the route
        int[][] start = new int[m][n], sum = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int room = dungeon[i][j], hp = Integer.MAX_VALUE, total = room;
                if (i == 0 && j == 0) hp = Math.max(1, 1 - room);
                if (i > 0) {
                    total = sum[i - 1][j] + room;
                    hp = Math.max(start[i - 1][j], 1 - total);
                }
                if (j > 0) {
                    int t = sum[i][j - 1] + room;
                    int h = Math.max(start[i][j - 1], 1 - t);
                    if (h < hp || h == hp && t > total) {
                        hp = h;
                        total = t;
                    }
                }
                start[i][j] = hp;
                sum[i][j] = total;
            }
        }
        return start[m - 1][n - 1];
    }
}
