const { max, min } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  for (let i = m-1; i >= 0; i--)
    for (let j = n-1; j >= 0; j--) {
      let down = Infinity, right = Infinity;
      if (i === m-1 && j === n-1)
        down = right = 1;
      if (i+1 < m) down = room[i+1][j];
      if (j+1 < n) right = room[i][j+1];
      const best = min(down, right);
      const hp = best - room[i][j];
      room[i][j] = max(1, hp);
    }
  return room[0][0];
}
