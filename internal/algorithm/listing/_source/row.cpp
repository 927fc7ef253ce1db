#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  int calculateMinimumHP(Grid& room) {
    int m = room.size(), n = room[0].size();
    vector<int> need(n+1, INT_MAX);
    need[n-1] = 1;
    for (int i = m-1; i >= 0; i--)
      for (int j = n-1; j >= 0; j--) {
        int down = need[j];
        int right = need[j+1];
        int best = min(down, right);
        int hp = best - room[i][j];
        need[j] = max(1, hp);
      }
    return need[0];
  }
};
