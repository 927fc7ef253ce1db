class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        int i = 0, j = 0, total = dungeon[0][0], lowest = total;
        while (i < m - 1 || j < n - 1) {
            if (j == n - 1 || i < m - 1 && dungeon[i + 1][j] >= dungeon[i][j + 1]) i++;
            else j++;
            total += dungeon[i][j];
            lowest = min(lowest, total);
        }
        return max(1, 1 - lowest);
    }
};
