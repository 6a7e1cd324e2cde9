// Usage: java WarmServer CLASS_PATH MAIN_CLASS
// Java cannot fork, so this runs the program for each order in the same virtual machine, with its classes loaded anew.
// fork-server.h has the orders and the answers.
import java.io.*;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Properties;

public class WarmServer {
  static final int ORDER_BYTES = 8, MUTANT_AT = 4, ENDED_WELL = 0, FAILED = -1;
  static volatile boolean hasFailed;

  public static void main(String[] args) throws Exception {
    String[] paths = args[0].split(File.pathSeparator);
    URL[] classPath = new URL[paths.length];
    for (int at = 0; at < paths.length; at++) classPath[at] = new File(paths[at]).toURI().toURL();
    DataInputStream orders = new DataInputStream(new FileInputStream("/proc/self/fd/198"));
    OutputStream answers = new FileOutputStream("/proc/self/fd/199");
    Properties properties = System.getProperties();
    Locale locale = Locale.getDefault();
    for (byte[] order = new byte[ORDER_BYTES]; ; ) {
      orders.readFully(order);
      System.setProperties((Properties) properties.clone());
      System.setProperty("LINKDIFF_MUTANT", "" + ByteBuffer.wrap(order).order(ByteOrder.nativeOrder()).getInt(MUTANT_AT));
      Locale.setDefault(locale);
      long micros = run(classPath, args[1]);
      ByteBuffer answer = ByteBuffer.allocate(8).order(ByteOrder.nativeOrder());
      answers.write(answer.putInt(hasFailed ? FAILED : ENDED_WELL).putInt((int) micros).array());
    }
  }

  /** Gives the processor time of the main thread, or the time that passed if the program had others. */
  static long run(URL[] classPath, String name) throws Exception {
    hasFailed = false;
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) { public void close() {} }));
    PrintStream out = stream(FileDescriptor.out);
    System.setOut(out);
    System.setErr(stream(FileDescriptor.err));
    ThreadGroup group = new ThreadGroup("main") {
      public void uncaughtException(Thread thread, Throwable error) { hasFailed = true; }
    };
    long[] nanos = {0};
    long began = System.nanoTime();
    try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getSystemClassLoader().getParent())) {
      Thread main = new Thread(group, () -> {
        try {
          java.lang.reflect.Method method = loader.loadClass(name).getMethod("main", String[].class);
          method.setAccessible(true);
          method.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | LinkageError error) {
          hasFailed = true;
        }
        nanos[0] = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      }, "main");
      main.setContextClassLoader(loader);
      main.start();
      main.join();
      for (Thread[] others = new Thread[1]; group.enumerate(others) > 0; nanos[0] = System.nanoTime() - began) others[0].join();
    }
    out.flush();
    return nanos[0] / 1000;
  }

  static PrintStream stream(FileDescriptor file) throws IOException {
    return new PrintStream(new BufferedOutputStream(new FileOutputStream(file) { public void close() {} }), true, "UTF-8");
  }
}
