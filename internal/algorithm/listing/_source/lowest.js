const { max } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const sum = room.map(() => Array(n).fill(0));
  const dip = room.map(() => Array(n).fill(0));
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      let s = room[i][j];
      let d = max(0, -s);
      if (i > 0) {
        s = sum[i-1][j] + room[i][j];
        d = max(dip[i-1][j], -s);
      }
      if (j > 0) {
        const s2 = sum[i][j-1] + room[i][j];
        const d2 = max(dip[i][j-1], -s2);
        if (i === 0 || d2 < d || (d2 === d && s2 > s)) {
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
