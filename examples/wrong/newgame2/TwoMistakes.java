import java.util.*;

class Main {
    static int n, k;
    static int[][] map, horses;
    static Map<Integer, List<Integer>> stacks = new HashMap<>();
    static int[] dr = {0, 0, -1, 1}, dc = {1, -1, 0, 0};

    static List<Integer> at(int r, int c) {
        return stacks.computeIfAbsent(r * n + c, key -> new ArrayList<>());
    }

    static boolean blue(int r, int c) {
        return r < 0 || c < 0 || r >= n || c >= n || map[r][c] == 2;
    }

    static void move(int id) {
        int[] h = horses[id];
        if (blue(h[0] + dr[h[2]], h[1] + dc[h[2]])) h[2] ^= 1;
        int r = h[0] + dr[h[2]], c = h[1] + dc[h[2]];
        if (blue(r, c)) return;
        List<Integer> from = at(h[0], h[1]);
        List<Integer> moving = from.subList(from.indexOf(id), from.size());
        for (int each : moving) {
            horses[each][0] = r;
            horses[each][1] = c;
            at(r, c).add(each);
        }
        moving.clear();
        if (map[r][c] == 1) Collections.reverse(at(r, c));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        k = sc.nextInt();
        map = new int[n][n];
        for (int[] row : map) for (int j = 0; j < n; j++) row[j] = sc.nextInt();
        horses = new int[k][];
        for (int i = 0; i < k; i++) {
            horses[i] = new int[] {sc.nextInt() - 1, sc.nextInt() - 1, sc.nextInt() - 1};
            at(horses[i][0], horses[i][1]).add(i);
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int i = 0; i < k; i++) move(i);
            for (List<Integer> stack : stacks.values()) {
                if (stack.size() >= 4) {
                    System.out.println(turn);
                    return;
                }
            }
        }
        System.out.println(-1);
    }
}
