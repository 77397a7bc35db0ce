package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a learner's Java program for banrye. runners/README.md has the protocol.
 *
 * <p>Usage: Runner once|warm CALL CLASSES. The warm mode gives each case a class loader of its own,
 * and so new static fields, and new standard streams.
 */
public final class Runner {
  private static final InputStream STDIN =
      new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
      };
  private static final OutputStream STDOUT =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 15);
  private static final OutputStream STDERR =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.err), 1 << 15);

  private static OutputStream replies;
  /** The code that the current case exited with, if it has. */
  private static volatile Integer exitCode;

  /** Whether the program has closed a real stream through its descriptor. */
  private static volatile boolean streamClosed;

  private Runner() {}

  /** Serves one case, or all. */
  public static void main(String[] args) throws Throwable {
    boolean warm = args[0].equals("warm");
    String[] arguments = Arrays.copyOfRange(args, 3, args.length);
    Program program = new Program(args[1], args[2], warm, arguments);
    replies = new FileOutputStream(System.getenv("BANRYE_REPLIES"));
    try (BufferedReader requests =
        new BufferedReader(new FileReader(System.getenv("BANRYE_REQUESTS")))) {
      say("ready");
      if (warm) {
        watch(FileDescriptor.in);
        watch(FileDescriptor.out);
        watch(FileDescriptor.err);
        for (String request; (request = requests.readLine()) != null; ) {
          say(runCase(program, request));
        }
      } else if (program.isFunction()) {
        // Its prints are not judged, so they should not cost it the time limit.
        System.setOut(new PrintStream(new Gate(STDOUT)));
        Runtime.getRuntime()
            .addShutdownHook(
                new Thread() {
                  @Override
                  public void run() {
                    flush();
                  }
                });
        program.run(requests.readLine());
        System.exit(0);
      } else {
        program.run(requests.readLine());
      }
    }
  }

  /** A descriptor closes every stream on it. On Windows it still calls itself valid afterwards. */
  private static void watch(FileDescriptor descriptor) {
    new FileInputStream(descriptor) {
      @Override
      public void close() {
        streamClosed = true;
      }
    };
  }

  private static void say(String line) throws IOException {
    replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
  }

  static void sendResult(String result) throws IOException {
    byte[] bytes = result.getBytes(StandardCharsets.UTF_8);
    say("result " + bytes.length);
    replies.write(bytes);
  }

  /** Stands in for {@code System.exit} in the warm mode. */
  public static void exit(int code) {
    if (exitCode == null) {
      exitCode = code & 0xff;
    }
    throw new Error("exit");
  }

  /** Gives the reply that ends the case. */
  private static String runCase(Program program, String request) throws Exception {
    exitCode = null;
    System.setIn(new BufferedInputStream(STDIN));
    System.setOut(new PrintStream(new Gate(STDOUT)));
    System.setErr(new PrintStream(new Gate(STDERR)));
    int code = 0;
    try {
      program.run(request);
    } catch (Throwable error) {
      System.err.print("Exception in thread \"main\" ");
      error.printStackTrace();
      code = 1;
    }
    boolean clean = joinOtherThreads(program) && !Thread.interrupted() && flush() && !streamClosed;
    return clean ? "done " + (exitCode == null ? code : exitCode) : "unfit";
  }

  private static boolean flush() {
    try {
      STDOUT.flush();
      STDERR.flush();
      return true;
    } catch (IOException closed) {
      return false;
    }
  }

  /** Waits for the program's threads, as a JVM does. False if one outlives the case. */
  private static boolean joinOtherThreads(Program program) throws InterruptedException {
    Thread[] threads = new Thread[2];
    while (Thread.enumerate(threads) > 1) {
      Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
      boolean over = exitCode != null || other.isDaemon() || program.isFunction();
      other.join(over ? 100 : 10);
      if (over && other.isAlive()) {
        return false;
      }
    }
    return true;
  }

  /** Passes output on until the program exits. Closing it leaves the real stream open. */
  private static final class Gate extends OutputStream {
    /** These go out at once, to be seen even if the program hangs. Later ones are gathered. */
    private int promptWrites = 200;

    private final OutputStream real;

    Gate(OutputStream real) {
      this.real = real;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      if (exitCode == null) {
        real.write(bytes, from, count);
        if (promptWrites > 0) {
          promptWrites--;
          real.flush();
        }
      }
    }
  }
}
