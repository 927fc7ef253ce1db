const { max } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const sum = room.map(() => Array(n).fill(0));
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      let best = 0;
      if (i > 0) {
        best = sum[i-1][j];
      }
      if (j > 0) {
        best = sum[i][j-1];
      }
      if (i > 0 && j > 0) {
        best = max(sum[i-1][j], best);
      }
      sum[i][j] = best + room[i][j];
    }
  }
  return max(1, 1 - sum[m-1][n-1]);
}
