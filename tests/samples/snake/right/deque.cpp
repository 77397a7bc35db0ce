#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int n, k, l;
int board[105][105];
deque<pair<int, int>> snake;
map<int, char> cmd;
const int dx[] = {0, 1, 0, -1};
const int dy[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> k;
    while (k--) {
        int a, b;
        cin >> a >> b;
        board[a][b] = 2;
    }
    cin >> l;
    while (l--) {
        int t;
        char c;
        cin >> t >> c;
        cmd[t] = c;
    }
    snake.push_front({1, 1});
    board[1][1] = 1;
    int dir = 0, sec = 0;
    while (true) {
        sec++;
        int nx = snake.front().X + dx[dir], ny = snake.front().Y + dy[dir];
        if (nx < 1 || nx > n || ny < 1 || ny > n) break;
        if (board[nx][ny] == 1) break;
        if (board[nx][ny] == 0) {
            auto [tx, ty] = snake.back();
            board[tx][ty] = 0;
            snake.pop_back();
        }
        board[nx][ny] = 1;
        snake.push_front({nx, ny});
        if (cmd.count(sec)) dir = (dir + (cmd[sec] == 'D' ? 1 : 3)) % 4;
    }
    cout << sec << '\n';
}
