class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        vector<int> row(n + 1, INT_MAX);
        row[n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                row[j] = max(1, min(row[j], row[j + 1]) - dungeon[i][j]);
            }
        }
        return row[0];
    }
};
