import java.util.Arrays;
import static java.lang.Math.*;

class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[][] need = new int[m+1][n+1];
    for (int[] row : need)
      Arrays.fill(row, Integer.MAX_VALUE);
    need[m][n-1] = need[m-1][n] = 1;
    for (int i = m-1; i >= 0; i--)
      for (int j = n-1; j >= 0; j--) {
        int down = need[i+1][j];
        int right = need[i][j+1];
        int best = min(down, right);
        int hp = best - room[i][j];
        need[i][j] = max(1, hp);
      }

    String route = "";
    int i = 0, j = 0;
    while (i < m-1 || j < n-1)
      if (need[i+1][j] <= need[i][j+1]) {
        route += "D";
        i++;
      } else {
        route += "R";
        j++;
      }
    System.out.println(route);
    return need[0][0];
  }
}
