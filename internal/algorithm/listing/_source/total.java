class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[][] sum = new int[m][n];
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
          best = Math.max(sum[i-1][j], best);
        }
        sum[i][j] = best + room[i][j];
      }
    }
    return Math.max(1, 1 - sum[m-1][n-1]);
  }
}
