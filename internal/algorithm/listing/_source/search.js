const { floor, max } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  let worst = 0;
  for (const row of room)
    for (const value of row)
      worst = max(worst, -value);
  let low = 1;
  let high = 1 + worst * (m+n-1);
  while (low < high) {
    const mid = floor((low+high) / 2);
    if (survives(room, mid))
      high = mid;
    else
      low = mid + 1;
  }
  return low;
}

function survives(room, start) {
  const m = room.length, n = room[0].length;
  const health = Array(n+1).fill(0);
  health[1] = start;
  for (let i = 0; i < m; i++)
    for (let j = 0; j < n; j++) {
      const left = health[j];
      const above = health[j+1];
      const hp = max(left, above);
      if (hp > 0)
        health[j+1] = hp + room[i][j];
    }
  return health[n] > 0;
}
