const { max, min } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const need = Array.from(Array(m+1),
    () => Array(n+1).fill(Infinity));
  need[m][n-1] = need[m-1][n] = 1;
  for (let i = m-1; i >= 0; i--)
    for (let j = n-1; j >= 0; j--) {
      const down = need[i+1][j];
      const right = need[i][j+1];
      const best = min(down, right);
      const hp = best - room[i][j];
      need[i][j] = max(1, hp);
    }

  let route = "";
  let i = 0, j = 0;
  while (i < m-1 || j < n-1)
    if (need[i+1][j] <= need[i][j+1]) {
      route += "D";
      i++;
    } else {
      route += "R";
      j++;
    }
  console.log(route);
  return need[0][0];
}
