import java.io.*;
import java.util.*;

public class Reference {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] a = new int[Integer.parseInt(in.readLine())];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < a.length; i++) a[i] = Integer.parseInt(words.nextToken());
        int best = a[0];
        for (int start = 0; start < a.length; start++) {
            int total = 0;
            for (int end = start; end < a.length; end++) best = Math.max(best, total += a[end]);
        }
        System.out.println(best);
    }
}
