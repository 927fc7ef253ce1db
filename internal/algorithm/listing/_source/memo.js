const { max, min } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const memo = Array.from(room,
    () => Array(n).fill(0));

  function need(i, j) {
    if (memo[i][j] > 0)
      return memo[i][j];
    let down = Infinity;
    let right = Infinity;
    if (i === m-1 && j === n-1)
      down = right = 1;
    if (i+1 < m)
      down = need(i+1, j);
    if (j+1 < n)
      right = need(i, j+1);
    const best = min(down, right);
    const hp = best - room[i][j];
    memo[i][j] = max(1, hp);
    return memo[i][j];
  }

  return need(0, 0);
}
