class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        return need(dungeon, 0, 0);
    }

    int need(vector<vector<int>>& dungeon, int i, int j) {
        int m = dungeon.size(), n = dungeon[0].size();
        if (i == m || j == n) return INT_MAX;
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int down = need(dungeon, i + 1, j);
            best = min(down, need(dungeon, i, j + 1));
        }
        return max(1, best - dungeon[i][j]);
    }
};
