import java.io.*;
import java.util.*;

public class °ñµå4_¹ì {
	static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
	static PrintWriter out = new PrintWriter(System.out);
	static List<Integer> ¸ö = new ArrayList<>();
	static Set<Integer> »ç°ú = new HashSet<>();

	static int next() throws IOException {
		in.nextToken();
		return in.ttype == StreamTokenizer.TT_WORD ? in.sval.charAt(0) : (int) in.nval;
	}

	public static void main(String[] args) throws IOException {
		int n = next();
		for (int k = next(); k > 0; k--) »ç°ú.add(next() * 1000 + next());
		Map<Integer, Integer> ÀüÈ¯ = new TreeMap<>();
		for (int l = next(); l > 0; l--) ÀüÈ¯.put(next(), next() == 'L' ? 3 : 1);
		int[] step = { 1, 1000, -1, -1000 }; // ¿ì ÇÏ ÁÂ »ó
		int head = 1001, d = 0, sec = 0;
		while (true) {
			¸ö.add(head);
			head += step[d];
			sec++;
			if (head / 1000 < 1 || head / 1000 > n || head % 1000 < 1 || head % 1000 > n || ¸ö.contains(head)) break;
			if (!»ç°ú.remove(head)) ¸ö.remove(0);
			d = (d + ÀüÈ¯.getOrDefault(sec, 0)) % 4;
		}
		out.println(sec);
		out.flush();
	}
}
