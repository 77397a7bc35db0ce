#include <iostream>
#include <queue>
using namespace std;

int N, K, L;
int MAP[100][100];
int T[100];
char C[100];
int dr[4] = { 0, 1, 0, -1 }, dc[4] = { 1, 0, -1, 0 };

int main()
{
	cin >> N >> K;
	for (int i = 0; i < K; i++) { int r, c; cin >> r >> c; MAP[r - 1][c - 1] = 1; }
	cin >> L;
	for (int i = 0; i < L; i++) cin >> T[i] >> C[i];

	queue<pair<int, int> > q;
	q.push(make_pair(0, 0));
	MAP[0][0] = 2;
	int r = 0, c = 0, d = 0, idx = 0, ans = 0;
	while (1)
	{
		ans++;
		r += dr[d]; c += dc[d];
		// 범위를 확인하기 전에 칸을 먼저 읽는다
		volatile int cell = MAP[r][c];
		if (cell == 2 || r < 0 || c < 0 || r >= N || c >= N) break;
		if (cell == 0) { MAP[q.front().first][q.front().second] = 0; q.pop(); }
		MAP[r][c] = 2;
		q.push(make_pair(r, c));
		if (idx < L && T[idx] == ans) d = C[idx++] == 'L' ? (d + 3) % 4 : (d + 1) % 4;
	}
	cout << ans << endl;
	return 0;
}
