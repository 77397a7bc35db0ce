package banrye;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The learner's class files, read once and defined again by each new loader. */
final class Classes {
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  /** The bytes that follow each tag in the constant pool. */
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final String folder;
  private final boolean catchExit;
  private final Map<String, byte[]> known = new HashMap<>();

  Classes(String folder, boolean catchExit) {
    this.folder = folder;
    this.catchExit = catchExit;
  }

  /** The class to start with. It is named in a file, since a command line may lose Hangul. */
  String entry() throws IOException {
    return new String(read(new File(folder, "entry")), StandardCharsets.UTF_8);
  }

  ClassLoader newLoader() {
    return new ClassLoader(Classes.class.getClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve)
          throws ClassNotFoundException {
        // Asking the parent first would search the disk for each class of each case.
        byte[] bytes = bytesOf(name);
        if (bytes == null) {
          return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  private synchronized byte[] bytesOf(String name) throws ClassNotFoundException {
    if (!known.containsKey(name)) {
      File file = new File(folder, name.replace('.', '/') + ".class");
      try {
        byte[] bytes = file.isFile() ? read(file) : null;
        known.put(name, bytes != null && catchExit ? withExitRedirected(bytes) : bytes);
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
    }
    return known.get(name);
  }

  private static byte[] read(File file) throws IOException {
    try (DataInputStream stream = new DataInputStream(new FileInputStream(file))) {
      byte[] bytes = new byte[(int) file.length()];
      stream.readFully(bytes);
      return bytes;
    }
  }

  /**
   * Points the constant pool's {@code System.exit} at {@link Runner#exit}. A security manager could
   * catch the call, but Java 24 has none.
   */
  private static byte[] withExitRedirected(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] starts = new int[count];
    int end = 10;
    for (int i = 1; i < count; i++) {
      int tag = bytes[end];
      starts[i] = end;
      end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
      i += tag == LONG || tag == DOUBLE ? 1 : 0;
    }
    for (int start : starts) {
      if (start > 0
          && bytes[start] == METHOD
          && nameAt(file, starts, start + 1).equals("java/lang/System")
          && nameAt(file, starts, start + 3).equals("exit")) {
        file.putChar(start + 1, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(bytes, 0, end);
    out.writeByte(UTF8);
    out.writeUTF("banrye/Runner");
    out.writeByte(CLASS);
    out.writeChar(count);
    out.write(bytes, end, bytes.length - end);
    return patched.toByteArray();
  }

  /** The name of the class, or of the name and type, whose index lies at {@code place}. */
  private static String nameAt(ByteBuffer file, int[] starts, int place) {
    int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
    return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
  }
}
