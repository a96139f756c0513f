const readline = require("readline");
const rl = readline.createInterface({
    input: process.stdin,
    output: process.stdout,
});

let lines = [];
let cursor = 0;

var dx = [0, 1, 0, -1];
var dy = [-1, 0, 1, 0];

let n;
let map;
let holes;

function nextLine() {
    return lines[cursor++].trim().split(" ").map(Number);
}

function turn(block, dir) {
    if (block == 1) {
        if (dir == 2) return 1;
        if (dir == 3) return 0;
    } else if (block == 2) {
        if (dir == 0) return 1;
        if (dir == 3) return 2;
    } else if (block == 3) {
        if (dir == 0) return 3;
        if (dir == 1) return 2;
    } else if (block == 4) {
        if (dir == 1) return 0;
        if (dir == 2) return 3;
    }
    return (dir + 2) % 4;
}

function findPair(x, y) {
    for (let i = 0; i < holes.length; i++) {
        const hole = holes[i];
        if (hole.num != map[y][x]) continue;
        if (hole.x != x || hole.y != y) {
            return hole;
        }
    }
    return { x: x, y: y };
}

function play(startX, startY, dir) {
    let x = startX;
    let y = startY;
    let score = 0;

    do {
        x = x + dx[dir];
        y = y + dy[dir];

        let cell = 5;
        if (x >= 0 && x < n && y >= 0 && y < n) {
            cell = map[y][x];
        }

        if (cell == -1) {
            break;
        } else if (cell >= 6) {
            const pair = findPair(x, y);
            x = pair.x;
            y = pair.y;
        } else if (cell >= 1) {
            dir = turn(cell, dir);
            score += 1;
        }
    } while (x != startX || y != startY);

    return score;
}

function solve() {
    n = nextLine()[0];
    map = [];
    holes = [];

    for (let y = 0; y < n; y++) {
        map.push(nextLine());
        for (let x = 0; x < n; x++) {
            if (map[y][x] >= 6) {
                holes.push({ x: x, y: y, num: map[y][x] });
            }
        }
    }

    let best = 0;
    for (let y = 0; y < n; y++) {
        for (let x = 0; x < n; x++) {
            if (map[y][x] != 0) continue;
            for (let dir = 0; dir < 4; dir++) {
                best = Math.max(best, play(x, y, dir));
            }
        }
    }
    return best;
}

rl.on("line", function (line) {
    lines.push(line);
}).on("close", function () {
    const t = nextLine()[0];
    for (let tc = 1; tc <= t; tc++) {
        console.log("#" + tc + " " + solve());
    }
    process.exit();
});
