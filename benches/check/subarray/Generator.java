import java.util.Random;

public class Generator {
    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        int n = 1 + random.nextInt(20);
        StringBuilder text = new StringBuilder().append(n).append('\n');
        while (n-- > 0) text.append(random.nextInt(201) - 100).append(n > 0 ? ' ' : '\n');
        System.out.print(text);
    }
}
