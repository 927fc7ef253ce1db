class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int worst = 0;
    for (int[] row : room)
      for (int value : row)
        worst = Math.max(worst, -value);
    int low = 1;
    int high = 1 + worst * (m+n-1);
    while (low < high) {
      int mid = low + (high-low) / 2;
      if (survives(room, mid))
        high = mid;
      else
        low = mid + 1;
    }
    return low;
  }

  boolean survives(int[][] room, int start) {
    int m = room.length, n = room[0].length;
    long[] health = new long[n+1];
    health[1] = start;
    for (int i = 0; i < m; i++)
      for (int j = 0; j < n; j++) {
        long left = health[j];
        long above = health[j+1];
        long hp = Math.max(left, above);
        if (hp > 0)
          health[j+1] = hp + room[i][j];
      }
    return health[n] > 0;
  }
}
