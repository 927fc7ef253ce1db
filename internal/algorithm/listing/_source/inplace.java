import static java.lang.Math.*;

class Solution {
  static final int INF = Integer.MAX_VALUE;

  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    for (int i = m-1; i >= 0; i--)
      for (int j = n-1; j >= 0; j--) {
        int down = INF, right = INF;
        if (i == m-1 && j == n-1)
          down = right = 1;
        if (i+1 < m) down = room[i+1][j];
        if (j+1 < n) right = room[i][j+1];
        int best = min(down, right);
        int hp = best - room[i][j];
        room[i][j] = max(1, hp);
      }
    return room[0][0];
  }
}
