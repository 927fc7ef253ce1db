#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Solution {
  using Grid = vector<vector<int>>;
  int calculateMinimumHP(Grid& room) {
    int m = room.size(), n = room[0].size();
    Grid need(m+1, vector<int>(n+1, INT_MAX));
    need[m][n-1] = need[m-1][n] = 1;
    for (int i = m-1; i >= 0; i--)
      for (int j = n-1; j >= 0; j--) {
        int down = need[i+1][j];
        int right = need[i][j+1];
        int best = min(down, right);
        int hp = best - room[i][j];
        need[i][j] = max(1, hp);
      }

    string route = "";
    int i = 0, j = 0;
    while (i < m-1 || j < n-1)
      if (need[i+1][j] <= need[i][j+1]) {
        route += "D";
        i++;
      } else {
        route += "R";
        j++;
      }
    cout << route << endl;
    return need[0][0];
  }
};
