#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  int calculateMinimumHP(Grid& room) {
    int m = room.size(), n = room[0].size();
    vector<int> need(m+1, INT_MAX);
    need[m-1] = 1;
    for (int j = n-1; j >= 0; j--)
      for (int i = m-1; i >= 0; i--) {
        int down = need[i+1];
        int right = need[i];
        int best = min(down, right);
        int hp = best - room[i][j];
        need[i] = max(1, hp);
      }
    return need[0];
  }
};
