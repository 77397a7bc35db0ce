import java.io.*;
import java.util.*;

public class Main {
    static int N, time, dir;
    static int[][] map = new int[101][101];
    static Queue<Integer> when = new LinkedList<>();
    static Queue<String> side = new LinkedList<>();
    static Deque<int[]> snake = new ArrayDeque<>();
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        N = Integer.parseInt(br.readLine());
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = 1;
        }
        int L = Integer.parseInt(br.readLine());
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            when.add(Integer.parseInt(st.nextToken()));
            side.add(st.nextToken());
        }
        snake.add(new int[] {1, 1});
        map[1][1] = 2;
        while (move()) {
            Integer now = time;
            if (now == when.peek()) {
                when.poll();
                dir = (dir + (side.poll().equals("D") ? 1 : 3)) % 4;
            }
        }
        bw.write(time + "\n");
        bw.close();
        br.close();
    }

    static boolean move() {
        time++;
        int nx = snake.peekLast()[0] + dx[dir];
        int ny = snake.peekLast()[1] + dy[dir];
        if (nx < 1 || ny < 1 || nx > N || ny > N || map[nx][ny] == 2) return false;
        if (map[nx][ny] == 0) {
            int[] tail = snake.pollFirst();
            map[tail[0]][tail[1]] = 0;
        }
        map[nx][ny] = 2;
        snake.addLast(new int[] {nx, ny});
        return true;
    }
}
