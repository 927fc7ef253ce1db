int memo[200][200];

class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        return need(dungeon, 0, 0);
    }

    int need(vector<vector<int>>& dungeon, int i, int j) {
        int m = dungeon.size(), n = dungeon[0].size();
        if (i == m || j == n) return INT_MAX;
        if (memo[i][j] > 0) return memo[i][j];
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int down = need(dungeon, i + 1, j);
            best = min(down, need(dungeon, i, j + 1));
        }
        memo[i][j] = max(1, best - dungeon[i][j]);
        return memo[i][j];
    }
};
