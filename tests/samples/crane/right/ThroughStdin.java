import java.util.*;

class Main {
    public int solution(int n, int[][] board, int[] moves) {
        int answer = 0;
        Stack<Integer> stack = new Stack<>();
        for (int pos : moves) {
            for (int i = 0; i < n; i++) {
                int tmp = board[i][pos - 1];
                if (tmp == 0) continue;
                board[i][pos - 1] = 0;
                if (!stack.isEmpty() && tmp == stack.peek()) {
                    answer += 2;
                    stack.pop();
                } else stack.push(tmp);
                break;
            }
        }
        return answer;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) board[i][j] = kb.nextInt();
        int[] moves = new int[kb.nextInt()];
        for (int i = 0; i < moves.length; i++) moves[i] = kb.nextInt();
        System.out.println(new Main().solution(n, board, moves));
    }
}
