const { max, min } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const need = Array(m+1).fill(Infinity);
  need[m-1] = 1;
  for (let j = n-1; j >= 0; j--)
    for (let i = m-1; i >= 0; i--) {
      const down = need[i+1];
      const right = need[i];
      const best = min(down, right);
      const hp = best - room[i][j];
      need[i] = max(1, hp);
    }
  return need[0];
}
