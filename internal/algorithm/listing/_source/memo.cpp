#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  Grid room, memo;
  int m, n;

  int calculateMinimumHP(Grid& grid) {
    room = grid;
    m = room.size();
    n = room[0].size();
    memo = Grid(m, vector<int>(n, 0));
    return need(0, 0);
  }

  int need(int i, int j) {
    if (memo[i][j] > 0)
      return memo[i][j];
    int down = INT_MAX, right = INT_MAX;
    if (i == m-1 && j == n-1)
      down = right = 1;
    if (i+1 < m)
      down = need(i+1, j);
    if (j+1 < n)
      right = need(i, j+1);
    int best = min(down, right);
    int hp = best - room[i][j];
    memo[i][j] = max(1, hp);
    return memo[i][j];
  }
};
