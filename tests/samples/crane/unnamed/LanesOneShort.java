import java.util.Stack;

class Solution {
    public int solution(int[][] board, int[] moves) {
        int answer = 0;
        Stack<Integer> stack = new Stack<>();
        int[] depth = new int[30];
        for (int move : moves) {
            for (int i = depth[move]; i < board.length; i++) {
                int doll = board[i][move - 1];
                if (doll != 0) {
                    if (!stack.isEmpty() && stack.peek() == doll) {
                        stack.pop();
                        answer += 2;
                    } else {
                        stack.push(doll);
                    }
                    board[i][move - 1] = 0;
                    depth[move] = i;
                    break;
                }
            }
        }
        return answer;
    }
}
