import java.util.Arrays;
import static java.lang.Math.*;

class Solution {
  static final int INF = Integer.MAX_VALUE;

  public int calculateMinimumHP(int[][] room, int cap) {
    int m = room.length, n = room[0].length;
    int[][] need = new int[m+1][n+1];
    for (int[] row : need)
      Arrays.fill(row, INF);
    need[m][n-1] = need[m-1][n] = 1;
    for (int i = m-1; i >= 0; i--)
      for (int j = n-1; j >= 0; j--) {
        int down = need[i+1][j];
        int right = need[i][j+1];
        int best = min(down, right);
        if (best == INF) continue;
        int hp = max(1, best - room[i][j]);
        if (hp <= cap)
          need[i][j] = hp;
      }
    if (need[0][0] == INF) return -1;
    return need[0][0];
  }
}
