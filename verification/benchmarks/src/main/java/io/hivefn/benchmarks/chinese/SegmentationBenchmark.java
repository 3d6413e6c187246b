package io.hivefn.benchmarks.chinese;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The cost of ansj_seg and ik_seg beside the bare segmenters, and its growth with the text. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class SegmentationBenchmark {
  private static final List<String> ROWS =
      List.of(
          "快递很快，包装也不错",
          "升级以后电池续航明显变短了，一天要充两次电，希望尽快修复。",
          "客服态度很好，但是退款等了7天才到账",
          "屏幕清晰，5G信号稳定，拍照效果比上一代好很多😂",
          "今年前三季度，全市新增就业12.5万人，居民人均可支配收入同比增长6%，消费市场持续回暖。",
          "受冷空气影响，明天北方大部分地区将出现大风降温天气，气象部门提醒市民注意防寒保暖，出行时留意道路结冰。",
          "这家店的螺蛳粉味道正宗，分量足，下次还会再来！",
          "研究人员表示，新的方法能够在不增加成本的前提下提高数据处理效率，相关成果已经应用于交通、医疗和金融等多个领域。");

  /** A cutter for ordinary rows. */
  @State(Scope.Thread)
  public static class Prose {
    @Param({"ansj_seg", "bare_ansj", "ik_seg", "bare_ik"})
    public String name;

    Cutter cutter;

    @Setup
    public void load() throws IOException {
      cutter = Cutter.named(name);
    }
  }

  /** One repeated character. Bare IK is left out: it takes seconds for a few thousand. */
  @State(Scope.Thread)
  public static class Laughter {
    @Param({"ansj_seg", "ik_seg"})
    public String name;

    @Param({"10000", "100000"})
    public int length;

    Cutter cutter;
    String text;

    @Setup
    public void load() throws IOException {
      cutter = Cutter.named(name);
      text = "哈".repeat(length);
    }
  }

  @Benchmark
  public void prose(Prose prose, Blackhole results) throws IOException {
    for (String row : ROWS) {
      results.consume(prose.cutter.cut(row));
    }
  }

  @Benchmark
  public List<String> laughter(Laughter laughter) throws IOException {
    return laughter.cutter.cut(laughter.text);
  }
}
