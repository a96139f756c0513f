package boj;

import java.util.*;

public class BOJ_17780_새로운게임 {
    static int N, K, ans;
    static int[][] map;
    static ArrayList<Integer>[][] list;
    static int[][] info; // 행, 열, 방향
    static int[] di = {0, 0, 0, -1, 1};
    static int[] dj = {0, 1, -1, 0, 0};
    static boolean end;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        K = sc.nextInt();
        map = new int[N][N];
        list = new ArrayList[N][N];
        info = new int[K][3];

        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                map[i][j] = sc.nextInt();
                list[i][j] = new ArrayList<Integer>();
            }
        }
        for (int k = 0; k < K; k++) {
            info[k][0] = sc.nextInt() - 1;
            info[k][1] = sc.nextInt() - 1;
            info[k][2] = sc.nextInt();
            list[info[k][0]][info[k][1]].add(k);
        }

        ans = 0;
        while (!end) {
            ans++;
            if (ans > 1000) {
                break;
            }
            turn();
        }

        if (ans > 1000) {
            System.out.println(-1);
        } else {
            System.out.println(ans);
        }
        sc.close();
    }

    private static void turn() {
        for (int k = 0; k < K; k++) {
            int i = info[k][0];
            int j = info[k][1];
            if (list[i][j].get(0) != k) {
                continue; // 맨 아래 말만 이동
            }
            int ni = i + di[info[k][2]];
            int nj = j + dj[info[k][2]];

            if (isOut(ni, nj) || map[ni][nj] == 2) {
                info[k][2] = reverse(info[k][2]);
                ni = i + di[info[k][2]];
                nj = j + dj[info[k][2]];
                if (isOut(ni, nj) || map[ni][nj] == 2) {
                    continue;
                }
            }

            if (map[ni][nj] == 1) {
                Collections.reverse(list[i][j]);
            }
            for (int num : list[i][j]) {
                list[ni][nj].add(num);
                info[num][0] = ni;
                info[num][1] = nj;
            }
            list[i][j].clear();

            if (list[ni][nj].size() >= 4) {
                end = true;
                return;
            }
        }
    }

    private static int reverse(int d) {
        switch (d) {
            case 1:
                return 2;
            case 2:
                return 1;
            case 3:
                return 4;
            default:
                return 3;
        }
    }

    private static boolean isOut(int i, int j) {
        return i < 0 || j < 0 || i >= N || j >= N;
    }
}
