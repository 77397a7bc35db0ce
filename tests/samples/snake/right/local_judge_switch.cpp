#include <cstdio>
#include <list>
#include <algorithm>
using namespace std;

int main() {
#ifndef ONLINE_JUDGE
    freopen("C:\\Users\\user\\Desktop\\input.txt", "r", stdin);
#endif
    int apple[1500][1500] = {};  // 9 MB를 스택에 잡는다
    char turn[10001] = {};
    int n, m, a, b;
    for (scanf("%d %d", &n, &m); m--; apple[a][b] = 1) scanf("%d %d", &a, &b);
    for (scanf("%d", &m); m--; scanf(" %c", turn + a)) scanf("%d", &a);
    list<pair<int, int>> body{{1, 1}};
    int t = 1;
    for (int d = 0;; t++) {
        a = body.back().first + "1210"[d] - '1';
        b = body.back().second + "2101"[d] - '1';
        if (a % (n + 1) == 0 || b % (n + 1) == 0 || count(body.begin(), body.end(), make_pair(a, b))) break;
        body.emplace_back(a, b);
        if (apple[a][b]) apple[a][b] = 0;
        else body.pop_front();
        if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d", t);
}
