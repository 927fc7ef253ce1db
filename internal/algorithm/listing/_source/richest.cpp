#include <algorithm>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;

  int calculateMinimumHP(Grid& room) {
    int m = room.size(), n = room[0].size();
    Grid sum(m, vector<int>(n));
    Grid dip(m, vector<int>(n));
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        int s = room[i][j];
        int d = max(0, -s);
        if (i > 0) {
          s = sum[i-1][j] + room[i][j];
          d = max(dip[i-1][j], -s);
        }
        if (j > 0) {
          int s2 = sum[i][j-1] + room[i][j];
          int d2 = max(dip[i][j-1], -s2);
          if (i == 0 || s2 > s || (s2 == s && d2 < d)) {
            s = s2;
            d = d2;
          }
        }
        sum[i][j] = s;
        dip[i][j] = d;
      }
    }
    return dip[m-1][n-1] + 1;
  }
};
