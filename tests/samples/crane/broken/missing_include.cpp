#include <string>
#include <vector>

using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
    int answer = 0;
    stack<int> s;
    for (int i = 0; i < moves.size(); i++) {
        int c = moves[i] - 1;
        for (int r = 0; r < board.size(); r++) {
            if (board[r][c] == 0) continue;
            if (!s.empty() && s.top() == board[r][c]) {
                s.pop();
                answer += 2;
            } else {
                s.push(board[r][c]);
            }
            board[r][c] = 0;
            break;
        }
    }
    return answer;
}
