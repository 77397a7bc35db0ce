/** Goes after an instrumented Java program, so it has no imports. See runners/README.md. */
final class Banrye {
  static final int[] NOTE = read();
  static final int[] PICK = java.util.Arrays.copyOfRange(NOTE, 2, NOTE.length);
  static final java.util.BitSet SEEN = new java.util.BitSet();
  static int step;
  static int latest = -1;
  static long told = System.nanoTime();

  private Banrye() {}

  private static int[] read() {
    java.io.File file = new java.io.File("banrye-note");
    byte[] bytes = new byte[(int) file.length()];
    try (java.io.DataInputStream in =
        new java.io.DataInputStream(new java.io.FileInputStream(file))) {
      in.readFully(bytes);
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
    int[] numbers = new int[bytes.length];
    int count = 0;
    for (byte letter : bytes) {
      if (letter == ' ') {
        count++;
      } else {
        numbers[count] = numbers[count] * 10 + letter - '0';
      }
    }
    return java.util.Arrays.copyOf(numbers, count + 1);
  }

  static void at(int probe) {
    if (++step > NOTE[0]) {
      System.exit(97);
    }
    if (NOTE[1] == 2) {
      lookAtClock(probe);
    } else if (NOTE[1] != 0) {
      System.err.print("\n@banrye " + probe + "\n");
    }
  }

  private static void lookAtClock(int probe) {
    long elapsed = (System.nanoTime() - told) / 1000;
    if (elapsed > 2000) {
      System.err.print("\n@banrye " + latest + " " + elapsed + "\n");
      told = System.nanoTime();
    }
    if (!SEEN.get(probe)) {
      SEEN.set(probe);
      System.err.print("\n@banrye " + probe + " 0\n");
      told = System.nanoTime();
    }
    latest = probe;
  }

  /** Makes a statement of any expression. */
  static void drop(Object value) {}
}
