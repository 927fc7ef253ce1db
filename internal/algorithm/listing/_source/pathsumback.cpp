#include <algorithm>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;

  int minPathSum(Grid& room) {
    int m = room.size(), n = room[0].size();
    Grid sum(m, vector<int>(n));
    for (int i = m-1; i >= 0; i--) {
      for (int j = n-1; j >= 0; j--) {
        int best = 0;
        if (i+1 < m) {
          best = sum[i+1][j];
        }
        if (j+1 < n) {
          best = sum[i][j+1];
        }
        if (i+1 < m && j+1 < n) {
          best = min(sum[i+1][j], best);
        }
        sum[i][j] = best + room[i][j];
      }
    }
    return sum[0][0];
  }
};
