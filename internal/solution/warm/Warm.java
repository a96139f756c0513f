import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.jar.JarFile;
import javax.tools.ToolProvider;

/** Runs a solution many times in one JVM, each time in a fresh class loader. See warm.go for the protocol. */
public final class Warm {
    private static final OutputStream REPLIES = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private static final Map<String, Library> LIBRARIES = new HashMap<>();
    private static volatile Run current;

    private Warm() {}

    public static void main(String[] args) throws Exception {
        BlockingQueue<String> requests = new LinkedBlockingQueue<>();
        new Thread(() -> listen(requests)).start();
        while (true) {
            String[] request = requests.take().split("\t", -1);
            if (request[0].equals("compile")) {
                compile(request[1], request[2], request[3]);
            } else {
                for (String setting : request[4].split(" ")) {
                    String[] property = setting.split("=", 2);
                    if (property.length == 2) {
                        System.setProperty(property[0], property[1]);
                    }
                }
                current = new Run(Integer.parseInt(request[6]));
                current.play(request[1], request[2], Long.parseLong(request[5]));
            }
        }
    }

    /** Ends the JVM as soon as gridsim has gone, even in mid-run. */
    private static void listen(BlockingQueue<String> requests) {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8))) {
            in.lines().forEach(requests::add);
        } catch (IOException e) {
            // It has gone all the same.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void compile(String dir, String name, String encoding) throws IOException {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int code = ToolProvider.getSystemJavaCompiler().run(null, said, said,
            "-encoding", encoding, "-proc:none", "-nowarn", "-Xmaxerrs", "2000", "-cp", dir, "-d", dir, new File(dir, name).getPath());
        reply(code == 0 ? "exited" : "crashed", code, 0, new byte[0], said.toByteArray());
    }

    private static void reply(String ending, int code, long micros, byte[] out, byte[] err) throws IOException {
        REPLIES.write((ending + " " + code + " " + micros + " " + out.length + " " + err.length + "\n").getBytes(StandardCharsets.UTF_8));
        REPLIES.write(out);
        REPLIES.write(err);
        REPLIES.flush();
    }

    /** Stands for System.exit in the solution's classes. */
    public static void exit(int code) {
        current.end(code == 0 ? "exited" : "crashed", code);
        throw new Stop();
    }

    /** Unwinds a solution whose run is over. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    /** One run, with streams and threads of its own. */
    private static final class Run {
        private final Sink out = new Sink();
        private final Sink err = new Sink();
        private final int mostOutput;
        private volatile String ending;
        private int code;

        Run(int mostOutput) {
            this.mostOutput = mostOutput;
        }

        synchronized void end(String how, int exitCode) {
            if (ending == null) {
                code = exitCode;
                ending = how;
            }
        }

        void play(String path, String main, long limitMicros) throws Exception {
            if (!LIBRARIES.containsKey(path)) {
                LIBRARIES.put(path, new Library(path));
            }
            Library library = LIBRARIES.get(path);
            try (InputStream in = new FileInputStream("gridsim.stdin")) {
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
                System.setErr(new PrintStream(err, true, "UTF-8"));
                ThreadGroup threads = Thread.currentThread().getThreadGroup();
                int own = threads.activeCount();
                Thread thread = new Thread(() -> enter(library, main), "main");
                long began = System.nanoTime();
                thread.start();
                thread.join(limitMicros / 1000 + 1);
                for (int i = 0; i < 10 && thread.isAlive() && computed(thread) < limitMicros; i++) {
                    thread.join(Math.max(limitMicros - computed(thread), 0) / 1000 + 1); // the machine is busy
                }
                while (threads.activeCount() > own && !thread.isAlive() && System.nanoTime() - began < limitMicros * 1000) {
                    Thread.sleep(1);
                }
                end(thread.isAlive() || threads.activeCount() > own ? "time" : "exited", 0);
                long micros = (System.nanoTime() - began) / 1000;
                boolean clean = stop(thread) && threads.activeCount() <= own;
                reply(clean ? ending : ending + "!", code, micros, out.kept.toByteArray(), err.kept.toByteArray());
            }
        }

        /** Returns the microseconds that a thread has spent computing, or very many if it waits or the JVM cannot tell. */
        @SuppressWarnings("deprecation") // threadId is not in older versions
        private long computed(Thread thread) {
            long nanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            return nanos < 0 || thread.getState() != Thread.State.RUNNABLE ? Long.MAX_VALUE : nanos / 1000;
        }

        private void enter(Library library, String main) {
            try {
                Method method = Class.forName(main.isEmpty() ? library.main() : main, true, library.loader()).getMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) new String[0]);
            } catch (Throwable thrown) {
                Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                if (ending == null && !(cause instanceof OutOfMemoryError)) {
                    cause.printStackTrace(new PrintStream(err, true));
                }
                end(cause instanceof OutOfMemoryError ? "memory" : "crashed", 1);
            }
        }

        /** Reports whether the thread has ended. Only older JVMs can force it to. */
        private boolean stop(Thread thread) throws InterruptedException {
            thread.interrupt();
            thread.join(5);
            try {
                if (thread.isAlive()) {
                    Thread.class.getMethod("stop").invoke(thread);
                }
            } catch (ReflectiveOperationException e) {
                // The wait below is then its last chance.
            }
            thread.join(50);
            return !thread.isAlive();
        }

        private final class Sink extends OutputStream {
            private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                if (kept.size() + length > mostOutput) {
                    end("output", 0);
                    throw new Stop();
                }
                if (ending == null) {
                    kept.write(bytes, from, length);
                }
            }
        }
    }

    /** The classes of a folder or a jar, read once and defined anew for each run. */
    private static final class Library {
        private final String path;
        private final URLClassLoader files;
        private final Map<String, byte[]> classes = new HashMap<>();
        private String main;

        Library(String path) throws IOException {
            this.path = path;
            files = new URLClassLoader(new URL[] {new File(path).toURI().toURL()}, null);
        }

        String main() throws IOException {
            if (main == null) {
                try (JarFile jar = new JarFile(path)) {
                    main = jar.getManifest().getMainAttributes().getValue("Main-Class");
                }
            }
            return main;
        }

        ClassLoader loader() {
            return new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    byte[] bytes = read(name);
                    return bytes == null ? Class.forName(name) : defineClass(name, bytes, 0, bytes.length);
                }
            };
        }

        private synchronized byte[] read(String name) throws ClassNotFoundException {
            URL file = classes.containsKey(name) ? null : files.findResource(name.replace('.', '/') + ".class");
            if (file != null) {
                try (InputStream in = file.openStream()) {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    byte[] chunk = new byte[8192];
                    for (int n = in.read(chunk); n > 0; n = in.read(chunk)) {
                        bytes.write(chunk, 0, n);
                    }
                    classes.put(name, withOwnExit(bytes.toByteArray()));
                } catch (IOException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
            return classes.get(name);
        }
    }

    /** Points a class's reference to System.exit at Warm.exit, by two more entries in its constant pool (JVMS 4.4). */
    private static byte[] withOwnExit(byte[] bytes) throws IOException {
        final int text = 1, type = 7, method = 10, firstEntry = 10;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(firstEntry - 2), end = firstEntry;
        int[] at = new int[count];
        for (int i = 1; i < count; i += sizes[bytes[at[i]]] == 8 ? 2 : 1) {
            at[i] = end;
            end += 1 + sizes[bytes[end]] + (bytes[end] == text ? file.getChar(end + 1) : 0);
        }
        for (int entry : at) {
            if (entry > 0 && bytes[entry] == method && nameAt(file, at, entry + 1).equals("java/lang/System") && nameAt(file, at, entry + 3).equals("exit")) {
                file.putChar(entry + 1, (char) (count + 1));
            }
        }
        file.putChar(firstEntry - 2, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(text);
        out.writeUTF("Warm");
        out.writeByte(type);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** Follows an index to a class or a member, and from there to its name. */
    private static String nameAt(ByteBuffer file, int[] at, int index) {
        int name = at[file.getChar(at[file.getChar(index)] + 1)];
        return new String(file.array(), name + 3, file.getChar(name + 1), StandardCharsets.UTF_8);
    }
}
