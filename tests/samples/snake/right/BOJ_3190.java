package algorithm.simulation;

import java.io.FileInputStream;
import java.util.*;

/* public class Main 으로 바꿔서 제출할 것 */
public class BOJ_3190 {
    static class Pos {
        int r, c;

        Pos(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static boolean[][] apple = new boolean[102][102], body = new boolean[102][102];
    static Queue<Pos> q = new LinkedList<>();
    static char[] turn = new char[20000];

    public static void main(String[] args) throws Exception {
        System.setIn(new FileInputStream("res/input.txt"));
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int k = sc.nextInt(); k > 0; k--) apple[sc.nextInt()][sc.nextInt()] = true;
        for (int l = sc.nextInt(); l > 0; l--) turn[sc.nextInt()] = sc.next().charAt(0);
        int r = 1, c = 1, dr = 0, dc = 1;
        q.add(new Pos(1, 1));
        body[1][1] = true;
        for (int t = 1; ; t++) {
            r += dr;
            c += dc;
            if (r == 0 || c == 0 || r > n || c > n || body[r][c]) {
                System.out.println(t);
                System.exit(0);
            }
            body[r][c] = true;
            q.add(new Pos(r, c));
            if (!apple[r][c]) {
                Pos p = q.poll();
                body[p.r][p.c] = false;
            }
            apple[r][c] = false;
            int tmp = dr;
            if (turn[t] == 'D') { dr = dc; dc = -tmp; }
            if (turn[t] == 'L') { dr = -dc; dc = tmp; }
        }
    }
}
