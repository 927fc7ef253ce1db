const { max, min } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const memo = new Map();

  function lowest(i, j, health) {
    const key = `${i},${j},${health}`;
    if (memo.has(key))
      return memo.get(key);
    health += room[i][j];
    let best = -Infinity;
    if (i === m-1 && j === n-1)
      best = health;
    if (i+1 < m)
      best = lowest(i+1, j, health);
    if (j+1 < n)
      best = max(best, lowest(i, j+1, health));
    memo.set(key, min(health, best));
    return memo.get(key);
  }

  return max(1, 1 - lowest(0, 0, 0));
}
