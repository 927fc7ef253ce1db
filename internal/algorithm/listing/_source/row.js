const { max, min } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const need = Array(n+1).fill(Infinity);
  need[n-1] = 1;
  for (let i = m-1; i >= 0; i--)
    for (let j = n-1; j >= 0; j--) {
      const down = need[j];
      const right = need[j+1];
      const best = min(down, right);
      const hp = best - room[i][j];
      need[j] = max(1, hp);
    }
  return need[0];
}
