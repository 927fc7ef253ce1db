const { min } = Math;

function minPathSum(room) {
  const m = room.length, n = room[0].length;
  const sum = room.map(() => Array(n).fill(0));
  for (let i = m-1; i >= 0; i--) {
    for (let j = n-1; j >= 0; j--) {
      let best = 0;
      if (i+1 < m) {
        best = sum[i+1][j];
      }
      if (j+1 < n) {
        best = sum[i][j+1];
      }
      if (i+1 < m && j+1 < n) {
        best = min(sum[i+1][j], best);
      }
      sum[i][j] = best + room[i][j];
    }
  }
  return sum[0][0];
}
