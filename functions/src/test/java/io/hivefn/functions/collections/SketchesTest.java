package io.hivefn.functions.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchesTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 100, 5000})
  void damagedBytesAreRefusedOrStillASketchAndCostLittleMemory(int count) {
    Sketches.Values values = new Sketches.Values(12);
    LongStream.range(0, count).forEach(value -> Sketches.hllSketchAgg(values, value, 12));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      byte[] bytes = i % 2 == 0 ? values.result() : values.toPartial();
      bytes[random.nextInt(Math.min(40, bytes.length))] = (byte) random.nextInt();
      long before = threads.getCurrentThreadAllocatedBytes();
      Throwable thrown = catchThrowable(() -> Sketches.hllSketchEstimate(bytes));
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000_000);
      if (thrown != null) {
        assertThat(thrown).hasMessageStartingWith("sketch is not a HyperLogLog sketch");
      }
    }
    assertThatThrownBy(() -> Sketches.hllSketchEstimate(Arrays.copyOf(values.result(), 11)))
        .hasMessageEndingWith("cut short");
  }
}
