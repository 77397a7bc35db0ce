import java.io.*;
import java.util.*;

public class Mine {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        StringTokenizer words = new StringTokenizer(in.readLine());
        int best = Integer.parseInt(words.nextToken()), endingHere = best;
        while (words.hasMoreTokens()) {
            endingHere = Math.max(endingHere, 0) + Integer.parseInt(words.nextToken());
            best = Math.max(best, endingHere);
        }
        System.out.println(best);
    }
}
