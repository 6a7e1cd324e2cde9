// A game as a web page loads it: a plain script with globals, which draws as soon as it starts.
const ROWS = 6;
const COLS = 10;
let map = [];
const context = document.getElementById("board").getContext("2d");
const sprites = new Image();
sprites.src = "tiles.png";
setInterval(() => context.drawImage(sprites, 0, 0), 40);

function reaches(row, col, goalRow, goalCol, legs) {
  for (const [down, right] of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]) {
    for (let r = row + down, c = col + right; r >= 0 && r < ROWS && c >= 0 && c < COLS; r += down, c += right) {
      if (r === goalRow && c === goalCol) return true;
      if (map[r][c] !== 0) break;
      if (legs > 1 && reaches(r, c, goalRow, goalCol, legs - 1)) return true;
    }
  }
  return false;
}

function canLink(r1, c1, r2, c2) {
  console.log("trying", r1, c1, r2, c2);
  context.strokeRect(c1 * 40, r1 * 40, 40, 40);
  return reaches(r1, c1, r2, c2, 3);
}

window.onload = () => {
  map = Array.from({ length: ROWS }, () => Array.from({ length: COLS }, (_, col) => 1 + (col >> 1)));
  document.title = canLink(0, 0, 0, 1) ? "Your move" : "No moves";
};
