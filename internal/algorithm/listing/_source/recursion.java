class Solution {
  int[][] room;
  int m, n;

  public int calculateMinimumHP(int[][] grid) {
    room = grid;
    m = room.length;
    n = room[0].length;
    return need(0, 0);
  }

  int need(int i, int j) {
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
    return Math.max(1, hp);
  }
}
