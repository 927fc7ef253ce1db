class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int i = 0;
    int j = 0;
    int sum = room[0][0];
    int dip = Math.max(0, -sum);
    while (i < m-1 || j < n-1) {
      if (j == n-1) {
        i += 1;
      } else if (i == m-1) {
        j += 1;
      } else if (room[i+1][j] >= room[i][j+1]) {
        i += 1;
      } else {
        j += 1;
      }
      sum += room[i][j];
      dip = Math.max(dip, -sum);
    }
    return dip + 1;
  }
}
