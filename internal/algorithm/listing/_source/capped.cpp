#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  int calculateMinimumHP(Grid& room, int cap) {
    int m = room.size(), n = room[0].size();
    Grid need(m+1, vector<int>(n+1, INT_MAX));
    need[m][n-1] = need[m-1][n] = 1;
    for (int i = m-1; i >= 0; i--)
      for (int j = n-1; j >= 0; j--) {
        int down = need[i+1][j];
        int right = need[i][j+1];
        int best = min(down, right);
        if (best == INT_MAX) continue;
        int hp = max(1, best - room[i][j]);
        if (hp <= cap)
          need[i][j] = hp;
      }
    if (need[0][0] == INT_MAX) return -1;
    return need[0][0];
  }
};
