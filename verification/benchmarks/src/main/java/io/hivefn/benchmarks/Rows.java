package io.hivefn.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/**
 * The rows that all benchmarks work on: two longs, a phone number, and a log line in each of two
 * languages.
 */
final class Rows {
  static final int BATCH = VectorizedRowBatch.DEFAULT_SIZE;
  static final List<String> NAMES = List.of("a", "b", "phone", "line", "chinese");
  static final List<TypeInfo> TYPES =
      TypeInfoUtils.getTypeInfosFromTypeString("bigint,bigint,string,string,string");
  static final StructObjectInspector INSPECTOR =
      (StructObjectInspector)
          TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
              TypeInfoFactory.getStructTypeInfo(NAMES, TYPES));

  private static final String[] WORDS =
      "request served from cache user session opened closed after retry node queue 404 17 2026"
          .split(" ", -1);
  private static final String[] CHINESE = "请求 已经 完成 用户 会话 打开 关闭 重试 节点 队列 缓存 命中".split(" ", -1);

  private Rows() {}

  /** About one line in ten has the word that the contains cases look for. */
  static Writable[] next(Random random) {
    return new Writable[] {
      new LongWritable(random.nextInt()),
      new LongWritable(random.nextInt()),
      new Text("13" + random.nextInt(100_000_000, 1_000_000_000)),
      line(random, WORDS, "error", " "),
      line(random, CHINESE, "错误", "")
    };
  }

  static Writable[][] batch() {
    Random random = new Random(1);
    return Stream.generate(() -> next(random)).limit(BATCH).toArray(Writable[][]::new);
  }

  private static Text line(Random random, String[] words, String rare, String gap) {
    return new Text(
        Stream.generate(() -> random.nextInt(120) == 0 ? rare : words[random.nextInt(words.length)])
            .limit(12)
            .collect(joining(gap)));
  }
}
