import java.util.Arrays;
import static java.lang.Math.*;

class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[] need = new int[m+1];
    Arrays.fill(need, Integer.MAX_VALUE);
    need[m-1] = 1;
    for (int j = n-1; j >= 0; j--)
      for (int i = m-1; i >= 0; i--) {
        int down = need[i+1];
        int right = need[i];
        int best = min(down, right);
        int hp = best - room[i][j];
        need[i] = max(1, hp);
      }
    return need[0];
  }
}
