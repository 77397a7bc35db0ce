#include <iostream>
#include <queue>
#include <vector>
using namespace std;

queue<int> lane[31]; // 열마다 인형을 위에서부터 저장
vector<int> basket;
int answer;

int solution(vector<vector<int>>& board, const vector<int>& moves)
{
	for (auto& row : board)
		for (size_t c = 0; c < row.size(); c++)
			if (row[c]) lane[c + 1].push(row[c]);
	for (int m : moves)
	{
		if (lane[m].empty()) continue;
		cout << "뽑은 인형: " << lane[m].front() << "\n";
		if (basket.size() && basket.back() == lane[m].front()) basket.pop_back(), answer += 2;
		else basket.push_back(lane[m].front());
		lane[m].pop();
	}
	return answer;
}

int main()
{
	vector<vector<int>> board = { {0,0,0}, {1,1,0}, {2,3,4} };
	cout << solution(board, { 1,2,3 });
}
