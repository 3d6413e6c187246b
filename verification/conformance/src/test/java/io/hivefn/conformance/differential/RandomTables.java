package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.joining;

import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.testkit.Engine;
import java.time.LocalDate;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The same random rows as ORC, Parquet and text. Each table has three files of more than one batch,
 * and each file is read by a task of its own. Numbers are small and fractions are quarters, so that
 * no sum depends on the order of its rows.
 */
final class RandomTables {
  private static final int FILES = 3;
  private static final int ROWS_PER_FILE = 1100;
  private static final int BATCH = 1024;
  private static final String NULL = "\\N";
  private static final String COLUMNS =
      "id int, k int, w int, b boolean, y tinyint, h smallint, i int, l bigint, l2 bigint, r bigint,"
          + " f float, d double, m decimal(9,2), n decimal(24,2), s string, s2 string, e string,"
          + " c char(4), v varchar(6), x binary, dt date, ts timestamp, la array<bigint>,"
          + " sa array<string>, ma map<string,bigint>, st struct<x:int,label_text:string>";
  private static final String NAMES =
      COLUMNS.replaceAll("<.*?>|\\(.*?\\)", "").replaceAll("(\\w+) \\w+", "$1");
  private static final List<String> WORDS =
      List.of(
          "", "a", "Ab", "12", "-7", "dark", "中文", "😀 x", "a longer text, 42 bytes or so in all");

  private final Random random = new Random(1);
  private boolean nullsAlone;

  private RandomTables() {}

  static void create(RunningEngine engine) {
    RandomTables tables = new RandomTables();
    String rows =
        IntStream.range(0, FILES * ROWS_PER_FILE).mapToObj(tables::row).collect(joining());
    engine.run(
        """
        CREATE TABLE staged (%s, file int) STORED AS TEXTFILE;
        LOAD DATA LOCAL INPATH '%s' INTO TABLE staged;
        CREATE TABLE out1 (id int, l bigint) STORED AS TEXTFILE;
        CREATE TABLE out2 (id int, s string) STORED AS TEXTFILE
        """
            .formatted(COLUMNS, engine.write("staged.txt", rows)));
    create(engine, "t_orc", "orc", COLUMNS);
    create(engine, "t_text", "textfile", COLUMNS);
    if (engine.kind == Engine.HIVE_1_1) {
      // Its Parquet has no dates.
      create(engine, "t_dateless", "parquet", COLUMNS.replace("dt date", "dt string"));
      engine.run(
          "CREATE VIEW t_parquet AS SELECT %s, p, q FROM t_dateless"
              .formatted(NAMES.replace("dt", "CAST(dt AS date) dt")));
    } else {
      create(engine, "t_parquet", "parquet", COLUMNS);
    }
    engine.run("CREATE VIEW v_sorted AS SELECT * FROM t_orc DISTRIBUTE BY id * 0 SORT BY id DESC");
  }

  private static void create(RunningEngine engine, String name, String format, String columns) {
    engine.run(
        "CREATE TABLE %s (%s) PARTITIONED BY (p int, q string) STORED AS %s"
            .formatted(name, columns, format));
    // The vectorized readers of the other formats misread an empty collection, for built-ins too.
    String values =
        format.equals("orc")
            ? NAMES
            : NAMES.replaceAll("\\b[lsm]a\\b", "if(size($0) = 0, NULL, $0)");
    engine.run(
        IntStream.range(0, FILES)
            .mapToObj(
                file ->
                    " INSERT OVERWRITE TABLE %s PARTITION (p=%d, q='q%2$d') SELECT %s WHERE file = %2$d"
                        .formatted(name, file, values))
            .collect(joining("", "FROM staged", "")));
  }

  private String row(int id) {
    int file = id / ROWS_PER_FILE;
    // One value for a whole batch, which ORC then marks as repeating.
    int batch = 2 * file + id % ROWS_PER_FILE / BATCH;
    // One batch has only NULLs, and one only empty collections.
    nullsAlone = batch == 1;
    UnaryOperator<Object> collection = value -> orNull(batch == 5 ? "" : value);
    return Stream.of(
            id,
            orNull(random.nextInt(7)),
            id % 150,
            orNull(random.nextBoolean()),
            orNull(number(3)),
            orNull(number(20)),
            orNull(number(20)),
            orNull(number(20)),
            file == 1 ? number(20) : orNull(number(20)),
            batch % 3 == 2 ? NULL : batch * 4 - 3,
            orNull(quarters()),
            orNull(quarters()),
            orNull(quarters()),
            orNull(quarters()),
            orNull(word()),
            file == 2 ? word() : orNull(word()),
            batch % 4 == 0 ? NULL : WORDS.get(batch),
            orNull(WORDS.get(1 + random.nextInt(6))),
            orNull(WORDS.get(random.nextInt(7))),
            orNull(Base64.getEncoder().encodeToString(new byte[] {(byte) number(2), 'a'})),
            orNull(day()),
            orNull(
                day() + " 0" + random.nextInt(3) + ":30:00" + (random.nextBoolean() ? ".125" : "")),
            collection.apply(list(() -> number(20))),
            collection.apply(list(() -> WORDS.get(1 + random.nextInt(WORDS.size() - 1)))),
            collection.apply(
                "a\3" + number(20) + (random.nextBoolean() ? "\2dark\3" + number(20) : "")),
            orNull(number(20) + "\2" + orNull(word())),
            file)
        .map(String::valueOf)
        .collect(joining("\1", "", "\n"));
  }

  private Object orNull(Object value) {
    return random.nextInt(6) == 0 || nullsAlone ? NULL : value;
  }

  private int number(int limit) {
    return random.nextInt(-limit, limit + 1);
  }

  private double quarters() {
    return number(40) / 4.0;
  }

  private String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private LocalDate day() {
    return LocalDate.of(2020, 1, 25).plusDays(random.nextInt(10));
  }

  private String list(Supplier<Object> element) {
    return Stream.generate(element)
        .limit(1 + random.nextInt(3))
        .map(String::valueOf)
        .collect(joining("\2"));
  }
}
