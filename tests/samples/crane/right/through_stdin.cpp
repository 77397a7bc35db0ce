#include <iostream>
#include <vector>
using namespace std;

// int solution(vector<vector<int>> board, vector<int> moves) 대신 표준 입력으로 푼다
int main() {
    int n, m, x, answer = 0;
    cin >> n;
    vector<vector<int>> lane(n + 1);
    for (int i = 0; i < n * n && cin >> x; i++)
        if (x) lane[i % n + 1].insert(lane[i % n + 1].begin(), x);
    vector<int> basket{0};
    for (cin >> m; cin >> x;) {
        if (lane[x].empty()) continue;
        if (basket.back() == lane[x].back()) basket.pop_back(), answer += 2;
        else basket.push_back(lane[x].back());
        lane[x].pop_back();
    }
    cout << answer << endl;
}
