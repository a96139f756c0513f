const fs = require('fs');
const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const input = fs.readFileSync(filePath).toString().trim().split('\n');

const COLOR = { WHITE: 0, RED: 1, BLUE: 2 };
const DIRS = [
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
];
const OPPOSITE = [1, 0, 3, 2];
const MAX_TURN = 1000;

class Game {
  constructor(size, colors) {
    this.size = size;
    this.colors = colors;
    this.pieces = [];
    this.cells = [];
    for (let i = 0; i < size; i++) {
      const row = [];
      for (let j = 0; j < size; j++) {
        row.push([]);
      }
      this.cells.push(row);
    }
  }

  addPiece(row, col, dir) {
    const id = this.pieces.length;
    this.pieces.push({ id, row, col, dir });
    this.cells[row][col].push(id);
  }

  getColor(row, col) {
    if (row < 0 || row >= this.size) {
      return COLOR.BLUE;
    }
    if (col < 0 || col >= this.size) {
      return COLOR.BLUE;
    }
    return this.colors[row][col];
  }

  getNext(piece) {
    const [dRow, dCol] = DIRS[piece.dir];
    return [piece.row + dRow, piece.col + dCol];
  }

  movePiece(piece) {
    let [nextRow, nextCol] = this.getNext(piece);

    if (this.getColor(nextRow, nextCol) === COLOR.BLUE) {
      piece.dir = OPPOSITE[piece.dir];
      [nextRow, nextCol] = this.getNext(piece);
    }

    const color = this.getColor(nextRow, nextCol);
    if (color === COLOR.BLUE) {
      return false;
    }

    const current = this.cells[piece.row][piece.col];
    const index = current.indexOf(piece.id);
    const moving = current.splice(index);

    if (color === COLOR.RED) {
      moving.reverse();
    }

    moving.forEach((id) => {
      this.pieces[id].row = nextRow;
      this.pieces[id].col = nextCol;
      this.cells[nextRow][nextCol].push(id);
    });

    return this.cells[nextRow][nextCol].length >= 4;
  }

  run() {
    let turn = 1;
    while (turn <= MAX_TURN) {
      for (const piece of this.pieces) {
        if (this.movePiece(piece)) {
          return turn;
        }
      }
      turn++;
    }
    return -1;
  }
}

function solution(lines) {
  const [n, k] = lines[0].split(' ').map(Number);
  const colors = lines.slice(1, n + 1).map((line) => line.split(' ').map(Number));
  const game = new Game(n, colors);

  for (let i = 0; i < k; i++) {
    const [row, col, dir] = lines[n + 1 + i].split(' ').map(Number);
    game.addPiece(row - 1, col - 1, dir - 1);
  }

  return game.run();
}

console.log(solution(input));
