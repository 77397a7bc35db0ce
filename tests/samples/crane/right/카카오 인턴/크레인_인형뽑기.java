package 프로그래머스.level1;

import java.util.*;

public class 크레인_인형뽑기 {
    static Deque<Integer> basket = new ArrayDeque<>();
    static int answer;

    public static void main(String[] args) {
        int[][] board = {{0, 0, 0}, {1, 1, 0}, {2, 3, 4}};
        System.out.println(solution(board, new int[] {1, 2, 3}));
        System.exit(0);
    }

    private static int solution(int[][] board, int[] moves) {
        for (int m : moves) {
            for (int[] row : board) {
                if (row[m - 1] == 0) continue;
                if (Objects.equals(basket.peek(), row[m - 1])) {
                    basket.pop();
                    answer += 2;
                } else basket.push(row[m - 1]);
                row[m - 1] = 0;
                break;
            }
        }
        return answer;
    }
}
