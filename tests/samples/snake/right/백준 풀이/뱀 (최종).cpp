#include <cstdio>
#include <fstream>
#include <set>
#include <vector>
using namespace std;

// 전역 객체의 생성자가 main보다 먼저 입력을 읽는다
struct Game {
    int n;
    set<pair<int, int>> apples;
    vector<char> turn;
    Game() : turn(11000) {
        int k, a, b;
        char c;
        scanf("%d %d", &n, &k);
        while (k--) scanf("%d %d", &a, &b), apples.insert({a, b});
        scanf("%d", &k);
        while (k--) scanf("%d %c", &a, &c), turn[a] = c;
    }
} game;

int seen[102][102];

int main() {
    int r = 1, c = 1, dr = 0, dc = 1, len = 1;
    seen[1][1] = 1;
    for (int t = 1;; t++) {
        r += dr, c += dc;
        if (!r || !c || r > game.n || c > game.n || (seen[r][c] && t + 1 - seen[r][c] <= len)) {
            printf("%d\n", t);
            return 0;
        }
        seen[r][c] = t + 1;
        len += game.apples.erase({r, c});
        if (game.turn[t]) {
            swap(dr, dc);
            (game.turn[t] == 'D' ? dc : dr) *= -1;
        }
    }
}
