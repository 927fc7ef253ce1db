import java.util.*;

class Solution {
  int[][] room;
  int m, n;
  Map<List<Integer>, Integer> memo;

  public int calculateMinimumHP(int[][] grid) {
    room = grid;
    m = room.length;
    n = room[0].length;
    memo = new HashMap<>();
    return Math.max(1, 1 - lowest(0, 0, 0));
  }

  int lowest(int i, int j, int health) {
    List<Integer> key = List.of(i, j, health);
    if (memo.containsKey(key))
      return memo.get(key);
    health += room[i][j];
    int best = Integer.MIN_VALUE;
    if (i == m-1 && j == n-1)
      best = health;
    if (i+1 < m)
      best = lowest(i+1, j, health);
    if (j+1 < n)
      best = Math.max(best, lowest(i, j+1, health));
    memo.put(key, Math.min(health, best));
    return memo.get(key);
  }
}
