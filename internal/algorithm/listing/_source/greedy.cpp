#include <algorithm>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;

  int calculateMinimumHP(Grid& room) {
    int m = room.size(), n = room[0].size();
    int i = 0;
    int j = 0;
    int sum = room[0][0];
    int dip = max(0, -sum);
    while (i < m-1 || j < n-1) {
      if (j == n-1) {
        i += 1;
      } else if (i == m-1) {
        j += 1;
      } else if (room[i+1][j] >= room[i][j+1]) {
        i += 1;
      } else {
        j += 1;
      }
      sum += room[i][j];
      dip = max(dip, -sum);
    }
    return dip + 1;
  }
};
