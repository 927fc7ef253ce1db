#include <algorithm>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;

  int minPathSum(Grid& room) {
    int m = room.size(), n = room[0].size();
    Grid sum(m, vector<int>(n));
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        int best = 0;
        if (i > 0) {
          best = sum[i-1][j];
        }
        if (j > 0) {
          best = sum[i][j-1];
        }
        if (i > 0 && j > 0) {
          best = min(sum[i-1][j], best);
        }
        sum[i][j] = best + room[i][j];
      }
    }
    return sum[m-1][n-1];
  }
};
