import java.io.*;
import java.util.*;

class Solution {
    static int n;
    static int[][] map;
    static List<int[]> wormholes = new ArrayList<>();
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static int[][] turn = {{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};

    static int play(int sr, int sc, int d) {
        int r = sr, c = sc, score = 0;
        while (true) {
            r += dr[d];
            c += dc[d];
            int here = r < 0 || c < 0 || r >= n || c >= n ? 5 : map[r][c];
            if (here == -1 || r == sr && c == sc) return score;
            if (here >= 6) {
                for (int[] w : wormholes) {
                    if (map[w[0]][w[1]] == here && w[0] != r && w[1] != c) {
                        r = w[0];
                        c = w[1];
                        break;
                    }
                }
            } else if (here >= 1) {
                d = turn[here][d];
                score++;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(br.readLine().trim());
        for (int t = 1; t <= cases; t++) {
            n = Integer.parseInt(br.readLine().trim());
            map = new int[n][n];
            wormholes.clear();
            for (int r = 0; r < n; r++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                for (int c = 0; c < n; c++) {
                    map[r][c] = Integer.parseInt(st.nextToken());
                    if (map[r][c] >= 6) wormholes.add(new int[] {r, c});
                }
            }
            int best = 0;
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    for (int d = 0; d < 4 && map[r][c] == 0; d++) best = Math.max(best, play(r, c, d));
            System.out.println("#" + t + " " + best);
        }
    }
}
