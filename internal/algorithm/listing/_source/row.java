import java.util.Arrays;
import static java.lang.Math.*;

class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[] need = new int[n+1];
    Arrays.fill(need, Integer.MAX_VALUE);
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
}
