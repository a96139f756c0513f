import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {

	static class Piece {
		int no, r, c, d;

		Piece(int no, int r, int c, int d) {
			this.no = no;
			this.r = r;
			this.c = c;
			this.d = d;
		}
	}

	static final int WHITE = 0, RED = 1, BLUE = 2;
	static int n, k;
	static int[][] color;
	static Deque<Piece>[][] board;
	static Piece[] pieces;
	// 우, 좌, 상, 하
	static int[] dr = { 0, 0, -1, 1 };
	static int[] dc = { 1, -1, 0, 0 };

	@SuppressWarnings("unchecked")
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		n = Integer.parseInt(st.nextToken());
		k = Integer.parseInt(st.nextToken());

		color = new int[n + 1][n + 1];
		board = new ArrayDeque[n + 1][n + 1];
		for (int i = 1; i <= n; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 1; j <= n; j++) {
				color[i][j] = Integer.parseInt(st.nextToken());
				board[i][j] = new ArrayDeque<>();
			}
		}

		pieces = new Piece[k];
		for (int i = 0; i < k; i++) {
			st = new StringTokenizer(br.readLine());
			int r = Integer.parseInt(st.nextToken());
			int c = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken()) - 1;
			pieces[i] = new Piece(i, r, c, d);
			board[r][c].addLast(pieces[i]);
		}

		System.out.println(play());
	}

	static int play() {
		int turn = 0;
		while (++turn <= 1000) {
			for (Piece p : pieces) {
				int nr = p.r + dr[p.d];
				int nc = p.c + dc[p.d];
				int next = colorAt(nr, nc);

				if (next == BLUE) {
					p.d = p.d % 2 == 0 ? p.d + 1 : p.d - 1;
					nr = p.r + dr[p.d];
					nc = p.c + dc[p.d];
					next = colorAt(nr, nc);
				}

				if (next == WHITE) {
					if (move(p, nr, nc, false)) return turn;
				} else if (next == RED) {
					if (move(p, nr, nc, true)) return turn;
				}
			}
		}
		return -1;
	}

	static int colorAt(int nr, int nc) {
		if (nr < 1 || nr > n || nc < 1 || nc > n) return BLUE;
		return color[nr][nc];
	}

	static boolean move(Piece p, int nr, int nc, boolean flip) {
		Deque<Piece> from = board[p.r][p.c];
		Deque<Piece> lifted = new ArrayDeque<>();

		// 내 말이 나올 때까지 위에서부터 꺼낸다
		while (true) {
			Piece top = from.pollLast();
			lifted.addFirst(top);
			if (top.no == p.no) break;
		}

		while (!lifted.isEmpty()) {
			Piece cur;
			if (flip) {
				cur = lifted.pollLast();
			} else {
				cur = lifted.pollFirst();
			}
			cur.r = nr;
			cur.c = nc;
			board[nr][nc].addLast(cur);
		}
		return board[nr][nc].size() >= 4;
	}
}
