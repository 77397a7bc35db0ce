import java.io.*;
import java.util.*;

record Point(int r, int c) {}

class FastReader {
    private static final InputStream IN = new BufferedInputStream(System.in);

    static int next() {
        try {
            int c = IN.read(), n = 0;
            while (c <= ' ') c = IN.read();
            for (; c > ' '; c = IN.read()) n = n * 10 + c - '0';
            return n;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

class Main implements Runnable {
    static final int N = FastReader.next();
    Set<Point> apples = new HashSet<>();
    LinkedHashSet<Point> body = new LinkedHashSet<>();
    int[] turn = new int[10001];

    public static void main(String... args) {
        new Thread(null, new Main(), "dfs", 1 << 26).start();
    }

    public void run() {
        for (int k = FastReader.next(); k > 0; k--) apples.add(new Point(FastReader.next(), FastReader.next()));
        for (int l = FastReader.next(); l > 0; l--) turn[FastReader.next()] = FastReader.next() == 'D' - '0' ? 1 : 3;
        System.out.printf("%d%n", dfs(new Point(1, 1), 0, 1));
    }

    int dfs(Point p, int d, int t) {
        body.add(p);
        var next = new Point(p.r() + (2 - d) % 2, p.c() + (1 - d) % 2);
        if (next.r() < 1 || next.c() < 1 || next.r() > N || next.c() > N || body.contains(next)) return t;
        if (!apples.remove(next)) body.remove(body.iterator().next());
        return dfs(next, (d + turn[t]) % 4, t + 1);
    }
}
