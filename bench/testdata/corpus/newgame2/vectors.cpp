// 17837 새로운 게임 2
#include <iostream>
#include <vector>
#include <algorithm>

#define MAX 13
#define WHITE 0
#define RED 1
#define BLUE 2

using namespace std;

struct Horse
{
	int x;
	int y;
	int dir;
};

int N, K;
int MAP[MAX][MAX];
vector<int> State[MAX][MAX];
Horse horse[11];

int dx[] = { 0, 0, 0, -1, 1 };
int dy[] = { 0, 1, -1, 0, 0 };

void Input()
{
	cin >> N >> K;
	for (int i = 1; i <= N; i++)
	{
		for (int j = 1; j <= N; j++)
		{
			cin >> MAP[i][j];
		}
	}
	for (int i = 0; i < K; i++)
	{
		int x, y, d;
		cin >> x >> y >> d;
		horse[i] = { x, y, d };
		State[x][y].push_back(i);
	}
}

int Reverse_Dir(int d)
{
	if (d == 1) return 2;
	else if (d == 2) return 1;
	else if (d == 3) return 4;
	return 3;
}

int Color_Of(int x, int y)
{
	if (x < 1 || y < 1 || x > N || y > N) return BLUE;
	return MAP[x][y];
}

int Find_Position(int x, int y, int idx)
{
	for (int i = 0; i < State[x][y].size(); i++)
	{
		if (State[x][y][i] == idx) return i;
	}
	return -1;
}

void Move(int x, int y, int nx, int ny, int idx)
{
	int pos = Find_Position(x, y, idx);
	vector<int> temp;
	for (int i = pos; i < State[x][y].size(); i++)
	{
		temp.push_back(State[x][y][i]);
	}
	State[x][y].resize(pos);

	// 빨간 칸이면 뒤집기
	if (MAP[nx][ny] == RED) reverse(temp.begin(), temp.end());

	for (int i = 0; i < temp.size(); i++)
	{
		State[nx][ny].push_back(temp[i]);
		horse[temp[i]].x = nx;
		horse[temp[i]].y = ny;
	}
}

int Solution()
{
	int Time = 0;
	while (1)
	{
		Time++;
		if (Time > 1000) break;

		for (int i = 0; i < K; i++)
		{
			int x = horse[i].x;
			int y = horse[i].y;
			int dir = horse[i].dir;
			int nx = x + dx[dir];
			int ny = y + dy[dir];

			if (Color_Of(nx, ny) == BLUE)
			{
				dir = Reverse_Dir(dir);
				horse[i].dir = dir;
				nx = x + dx[dir];
				ny = y + dy[dir];
				if (Color_Of(nx, ny) == BLUE) continue;
			}
			Move(x, y, nx, ny, i);
			if (State[nx][ny].size() >= 4) return Time;
		}
	}
	return -1;
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	Input();
	cout << Solution() << endl;
	return 0;
}
