class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        // For each room: the starting health so far, and the sum of the route
        vector<vector<int>> start(m, vector<int>(n)), sum = start;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int room = dungeon[i][j], hp = INT_MAX, total = room;
                if (i == 0 && j == 0) hp = max(1, 1 - room);
                if (i > 0) {
                    total = sum[i - 1][j] + room;
                    hp = max(start[i - 1][j], 1 - total);
                }
                if (j > 0) {
                    int t = sum[i][j - 1] + room;
                    int h = max(start[i][j - 1], 1 - t);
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
};
