#include <string>
#include <vector>
#include <stack>

using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
    int answer = 0;
    stack<int> s;
    vector<vector<int>> lane(board.size());
    for (int r = board.size() - 1; r >= 0; r--)
        for (int c = 0; c < board.size(); c++)
            if (board[r][c]) lane[c].push_back(board[r][c]);
    for (int i = 0; i < moves.size(); i++) {
        int c = moves[i] - 1;
        volatile int doll = lane[c].back();
        if (lane[c].empty()) continue;
        lane[c].pop_back();
        if (!s.empty() && s.top() == doll) s.pop(), answer += 2;
        else s.push(+doll);
    }
    return answer;
}
