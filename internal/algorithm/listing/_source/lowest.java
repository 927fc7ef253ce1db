class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[][] sum = new int[m][n];
    int[][] dip = new int[m][n];
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        int s = room[i][j];
        int d = Math.max(0, -s);
        if (i > 0) {
          s = sum[i-1][j] + room[i][j];
          d = Math.max(dip[i-1][j], -s);
        }
        if (j > 0) {
          int s2 = sum[i][j-1] + room[i][j];
          int d2 = Math.max(dip[i][j-1], -s2);
          if (i == 0 || d2 < d || (d2 == d && s2 > s)) {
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
}
