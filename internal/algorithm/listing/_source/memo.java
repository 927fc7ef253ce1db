class Solution {
  int[][] room;
  int[][] memo;
  int m, n;

  public int calculateMinimumHP(int[][] grid) {
    room = grid;
    m = room.length;
    n = room[0].length;
    memo = new int[m][n];
    return need(0, 0);
  }

  int need(int i, int j) {
    if (memo[i][j] > 0)
      return memo[i][j];
    int down = Integer.MAX_VALUE;
    int right = Integer.MAX_VALUE;
    if (i == m-1 && j == n-1)
      down = right = 1;
    if (i+1 < m)
      down = need(i+1, j);
    if (j+1 < n)
      right = need(i, j+1);
    int best = Math.min(down, right);
    int hp = best - room[i][j];
    memo[i][j] = Math.max(1, hp);
    return memo[i][j];
  }
}
