/** Samples the line that a Java solution is on. See profile.go for the form. */
final class GridsimProfiler {
    private static final int MILLISECONDS = 2000;
    private static final java.util.concurrent.atomic.AtomicInteger LINE = new java.util.concurrent.atomic.AtomicInteger();
    private static final int[] SAMPLES = new int[1 << 16];

    static {
        Thread sampler = new Thread(GridsimProfiler::sample);
        sampler.setDaemon(true);
        sampler.start();
        Runtime.getRuntime().addShutdownHook(new Thread(GridsimProfiler::finish));
    }

    private GridsimProfiler() {}

    static void at(int line) {
        LINE.lazySet(line);
    }

    private static void sample() {
        for (int i = 0; i < MILLISECONDS; i++) {
            java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
            SAMPLES[LINE.get() % SAMPLES.length]++;
        }
        finish();
        Runtime.getRuntime().halt(0);
    }

    private static synchronized void finish() {
        try (java.io.PrintWriter file = new java.io.PrintWriter("gridsim.profile")) {
            for (int line = 0; line < SAMPLES.length; line++) {
                if (SAMPLES[line] > 0) {
                    file.println(line + " " + SAMPLES[line]);
                }
            }
        } catch (java.io.IOException unwritten) {
            // With no file there is no profile.
        }
    }
}
