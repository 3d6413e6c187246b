package io.hivefn.benchmarks;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/**
 * The rows that all benchmarks work on. {@code -Delements} is the length of an array, and twice
 * that of a map.
 */
final class Rows {
  static final int BATCH = VectorizedRowBatch.DEFAULT_SIZE;
  private static final int ELEMENTS = Integer.getInteger("elements", 10);
  private static final String[] WORDS =
      "request served from cache user session opened closed after retry node queue 404 17 2026"
          .split(" ", -1);
  private static final String[] CHINESE = "请求 已经 完成 用户 会话 打开 关闭 重试 节点 队列 缓存 命中".split(" ", -1);

  record Column(String name, TypeInfo type, Function<Random, Object> values) {
    Column(String name, String type, Function<Random, Object> values) {
      this(name, TypeInfoUtils.getTypeInfoFromTypeString(type), values);
    }
  }

  /** About one line in ten has the word that the contains cases look for. */
  static final List<Column> COLUMNS =
      List.of(
          new Column("a", "bigint", random -> new LongWritable(random.nextInt())),
          new Column("b", "bigint", random -> new LongWritable(random.nextInt())),
          new Column(
              "phone",
              "string",
              random -> new Text("13" + random.nextInt(100_000_000, 1_000_000_000))),
          new Column("line", "string", random -> line(random, WORDS, "error", " ")),
          new Column("chinese", "string", random -> line(random, CHINESE, "错误", "")),
          new Column("small", "int", random -> new IntWritable(random.nextInt(1_000_000))),
          new Column(
              "digits", "string", random -> new Text(String.valueOf(random.nextInt(1_000_000)))),
          new Column("rule", "string", random -> new Text("13" + random.nextInt(300))),
          new Column("born", "date", random -> new DateWritableV2(random.nextInt(20_000))),
          new Column(
              "moment",
              "timestamp",
              random ->
                  new TimestampWritableV2(
                      Timestamp.ofEpochMilli(random.nextLong(1_700_000_000_000L)))),
          new Column("price", "decimal(12,2)", Rows::money),
          new Column("cost", "decimal(12,2)", Rows::money),
          new Column("corner", "struct<x:bigint,y:bigint>", random -> longs(random, 2)),
          new Column("longs", "array<bigint>", random -> longs(random, ELEMENTS)),
          new Column(
              "words",
              "array<string>",
              random -> Stream.generate(() -> word(random)).limit(ELEMENTS).toList()),
          new Column(
              "tags",
              "map<string,string>",
              random ->
                  IntStream.range(0, ELEMENTS / 2)
                      .boxed()
                      .collect(toMap(i -> new Text("key" + i), i -> word(random)))));

  static final List<String> NAMES = COLUMNS.stream().map(Column::name).toList();
  static final List<TypeInfo> TYPES = COLUMNS.stream().map(Column::type).toList();
  static final StructObjectInspector INSPECTOR = inspectorOf(COLUMNS);

  private Rows() {}

  static StructObjectInspector inspectorOf(List<Column> columns) {
    return (StructObjectInspector)
        TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
            TypeInfoFactory.getStructTypeInfo(
                columns.stream().map(Column::name).toList(),
                columns.stream().map(Column::type).toList()));
  }

  static Object[] next(List<Column> columns, Random random) {
    return columns.stream().map(column -> column.values().apply(random)).toArray();
  }

  /** Column by column, so that the values of one lie together as they do in a task. */
  static Object[][] batch() {
    Random random = new Random(1);
    Object[][] rows = new Object[BATCH][COLUMNS.size()];
    for (int column = 0; column < COLUMNS.size(); column++) {
      for (Object[] row : rows) {
        row[column] = COLUMNS.get(column).values().apply(random);
      }
    }
    return rows;
  }

  private static Object money(Random random) {
    return new HiveDecimalWritable(HiveDecimal.create(random.nextInt(100_000_000), 2));
  }

  private static List<LongWritable> longs(Random random, int count) {
    return random.longs(count, 0, 1000).mapToObj(LongWritable::new).toList();
  }

  private static Text word(Random random) {
    return new Text(WORDS[random.nextInt(WORDS.length)]);
  }

  private static Text line(Random random, String[] words, String rare, String gap) {
    return new Text(
        Stream.generate(() -> random.nextInt(120) == 0 ? rare : words[random.nextInt(words.length)])
            .limit(12)
            .collect(joining(gap)));
  }
}
