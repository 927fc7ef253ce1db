const { max, min } = Math;

function calculateMinimumHP(room, cap) {
  const m = room.length, n = room[0].length;
  const need = Array.from(Array(m+1),
    () => Array(n+1).fill(Infinity));
  need[m][n-1] = need[m-1][n] = 1;
  for (let i = m-1; i >= 0; i--)
    for (let j = n-1; j >= 0; j--) {
      const down = need[i+1][j];
      const right = need[i][j+1];
      const best = min(down, right);
      if (best === Infinity) continue;
      const hp = max(1, best - room[i][j]);
      if (hp <= cap)
        need[i][j] = hp;
    }
  if (need[0][0] === Infinity) return -1;
  return need[0][0];
}
