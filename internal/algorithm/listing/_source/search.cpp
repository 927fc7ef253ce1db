#include <algorithm>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  int calculateMinimumHP(Grid& room) {
    int m = room.size(), n = room[0].size();
    int worst = 0;
    for (auto& row : room)
      for (int value : row)
        worst = max(worst, -value);
    int low = 1;
    int high = 1 + worst * (m+n-1);
    while (low < high) {
      int mid = low + (high-low) / 2;
      if (survives(room, mid))
        high = mid;
      else
        low = mid + 1;
    }
    return low;
  }

  bool survives(Grid& room, int start) {
    int m = room.size(), n = room[0].size();
    vector<long long> health(n+1, 0);
    health[1] = start;
    for (int i = 0; i < m; i++)
      for (int j = 0; j < n; j++) {
        long long left = health[j];
        long long above = health[j+1];
        long long hp = max(left, above);
        if (hp > 0)
          health[j+1] = hp + room[i][j];
      }
    return health[n] > 0;
  }
};
