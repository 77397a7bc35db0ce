import java.util.*;

public class Nested {
    public static void main(String[] args) {
        Solution s = new Nested().new Solution();
        System.out.println(s.solution(null, null));
    }

    class Solution {
        int[] basket = new int[1001];
        int top = 0;

        public int solution(int[][] board, int[] moves) {
            int picked = 0;
            for (int m : moves) {
                int r = 0;
                while (r < board.length && board[r][m - 1] == 0) r++;
                if (r == board.length) continue;
                picked++;
                if (basket[top] == board[r][m - 1]) top--;
                else basket[++top] = board[r][m - 1];
                board[r][m - 1] = 0;
                System.out.println("top = " + top);
            }
            return picked - top;
        }
    }
}
