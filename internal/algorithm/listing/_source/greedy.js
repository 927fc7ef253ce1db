const { max } = Math;

function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  let i = 0;
  let j = 0;
  let sum = room[0][0];
  let dip = max(0, -sum);
  while (i < m-1 || j < n-1) {
    if (j === n-1) {
      i += 1;
    } else if (i === m-1) {
      j += 1;
    } else if (room[i+1][j] >= room[i][j+1]) {
      i += 1;
    } else {
      j += 1;
    }
    sum += room[i][j];
    dip = max(dip, -sum);
  }
  return dip + 1;
}
