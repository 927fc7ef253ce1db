#include <algorithm>
#include <climits>
#include <map>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  Grid room;
  int m, n;
  map<vector<int>, int> memo;

  int calculateMinimumHP(Grid& grid) {
    room = grid;
    m = room.size();
    n = room[0].size();
    memo.clear();
    return max(1, 1 - lowest(0, 0, 0));
  }

  int lowest(int i, int j, int health) {
    vector<int> key = {i, j, health};
    if (memo.count(key))
      return memo[key];
    health += room[i][j];
    int best = INT_MIN;
    if (i == m-1 && j == n-1)
      best = health;
    if (i+1 < m)
      best = lowest(i+1, j, health);
    if (j+1 < n)
      best = max(best, lowest(i, j+1, health));
    memo[key] = min(health, best);
    return memo[key];
  }
};
