package io.hivefn.functions;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.hivefn.functions.chinese.ChildJvm;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Feeds a reader of stored bytes with seeded damage. {@code -Dfuzz.rounds} makes it run longer. */
public final class Fuzzer {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 20_000);
  private static final byte[] EDGES = {0, 1, 21, 0x7F, (byte) 0x80, (byte) 0xFF};
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Fuzzer() {}

  /** Runs a class's main method as a task would: on a small heap, and without assertions. */
  public static void runOnSmallHeap(Class<?> main, Path folder) throws Exception {
    ChildJvm.run(
        folder,
        folder,
        "-Xmx32m",
        "-Dfuzz.rounds=" + ROUNDS,
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }

  /**
   * Each damaged sample must be refused with this message, or pass a check that gets the sample and
   * what was read. Either way it may take little memory.
   */
  public static <T> void fuzz(
      List<byte[]> samples,
      Function<byte[], T> reader,
      String refusal,
      BiConsumer<byte[], T> check) {
    samples.forEach(sample -> check.accept(sample, reader.apply(sample)));
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < ROUNDS; i++) {
      byte[] sample = samples.get(i % samples.size());
      byte[] bytes = damaged(sample, random);
      try {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        T read = null;
        String message = null;
        try {
          read = reader.apply(bytes);
        } catch (IllegalArgumentException e) {
          message = e.getMessage();
        }
        long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
        assertThat(allocated).isLessThan(1_000_000 + 20L * bytes.length);
        if (read == null) {
          assertThat(message).startsWith(refusal);
          refused++;
        } else {
          check.accept(sample, read);
        }
      } catch (RuntimeException | Error e) {
        throw new AssertionError("for " + HexFormat.of().formatHex(bytes), e);
      }
    }
    assertThat(refused).isBetween(ROUNDS / 2, ROUNDS - 1);
  }

  private static byte[] damaged(byte[] sample, Random random) {
    int length = random.nextInt(6) == 0 ? 1 + random.nextInt(sample.length + 9) : sample.length;
    byte[] bytes = Arrays.copyOf(sample, length);
    for (int changes = random.nextInt(3); changes >= 0; changes--) {
      int at = random.nextInt(random.nextBoolean() ? Math.min(48, length) : length);
      bytes[at] =
          switch (random.nextInt(3)) {
            case 0 -> (byte) (bytes[at] ^ (1 << random.nextInt(8)));
            case 1 -> EDGES[random.nextInt(EDGES.length)];
            default -> (byte) random.nextInt();
          };
    }
    return bytes;
  }
}
