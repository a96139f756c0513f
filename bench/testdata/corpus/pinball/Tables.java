import java.io.*;
import java.util.*;

class Solution
{
	static int N;
	static int max;
	static int[][] map;
	static int[][] worm;

	// 상 우 하 좌
	static int[] dx = {-1, 0, 1, 0};
	static int[] dy = {0, 1, 0, -1};
	static int[][] change = {
		{0, 1, 2, 3},
		{2, 3, 1, 0},
		{1, 3, 0, 2},
		{3, 2, 0, 1},
		{2, 0, 3, 1},
		{2, 3, 0, 1}
	};

	public static void main(String args[]) throws Exception
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());

		for(int test_case = 1; test_case <= T; test_case++)
		{
			N = Integer.parseInt(br.readLine().trim());
			map = new int[N][N];
			worm = new int[11][2];
			max = 0;

			for(int i = 0; i < N; i++)
			{
				StringTokenizer st = new StringTokenizer(br.readLine());
				for(int j = 0; j < N; j++)
				{
					map[i][j] = Integer.parseInt(st.nextToken());
					if(map[i][j] > 5)
					{
						// 두 좌표의 합을 저장
						worm[map[i][j]][0] += i;
						worm[map[i][j]][1] += j;
					}
				}
			}

			for(int i = 0; i < N; i++)
			{
				for(int j = 0; j < N; j++)
				{
					if(map[i][j] == 0)
					{
						for(int d = 0; d < 4; d++)
						{
							go(i, j, d);
						}
					}
				}
			}
			sb.append("#").append(test_case).append(" ").append(max).append("\n");
		}
		System.out.print(sb);
	}

	static void go(int startX, int startY, int d)
	{
		int x = startX, y = startY;
		int cnt = 0;

		while(true)
		{
			x += dx[d];
			y += dy[d];

			if(x < 0 || y < 0 || x >= N || y >= N)
			{
				d = (d + 2) % 4;
				cnt++;
				continue;
			}

			int now = map[x][y];
			if(now == -1 || (x == startX && y == startY))
			{
				max = Math.max(max, cnt);
				return;
			}

			if(now > 5)
			{
				x = worm[now][0] - x;
				y = worm[now][1] - y;
			}
			else if(now > 0)
			{
				d = change[now][d];
				cnt++;
			}
		}
	}
}
