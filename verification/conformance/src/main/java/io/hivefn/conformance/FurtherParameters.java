package io.hivefn.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.ResultType;
import io.hivefn.State;
import io.hivefn.TaskId;
import io.hivefn.TypeOf;
import java.io.File;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The task's number, local files, zones, iterables, structs as maps and passed-through columns. */
public final class FurtherParameters {
  private FurtherParameters() {}

  @HiveFunction
  static int taskOf(@TaskId int task) {
    return task;
  }

  @HiveFunction
  static long uniqueId(@State RowStates.Total rows, @TaskId int task) {
    return (long) task << 32 | rows.sum++;
  }

  static MappedByteBuffer map(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }

  @HiveFunction
  static boolean isMapped(String word, @Prepared("map") MappedByteBuffer content) {
    return UTF_8.decode(content.duplicate()).toString().equals(word);
  }

  static File keep(File file) {
    return file;
  }

  /** Where the loader found the file, if it is still there. */
  @HiveFunction
  @SuppressWarnings("UnusedVariable") // A column keeps the call in its task.
  static String localName(long unused, @Prepared("keep") File file) {
    return file.isFile() ? file.getPath() : "gone";
  }

  @HiveFunction
  static int hourIn(long seconds, @Default("Asia/Shanghai") ZoneId zone) {
    return Instant.ofEpochSecond(seconds).atZone(zone).getHour();
  }

  @HiveFunction
  static <T> String walked(Iterable<? extends Iterable<T>> lists) {
    StringJoiner all = new StringJoiner(",");
    lists.forEach(list -> list.forEach(item -> all.add(String.valueOf(item))));
    return all.toString();
  }

  @HiveFunction
  static String fieldOf(Object struct, String name) {
    Map<?, ?> fields = (Map<?, ?>) struct;
    return fields.containsKey(name) + " " + fields.get(name);
  }

  /** The same after a struct has travelled in a partial. */
  @HiveFunction
  static void fieldOfAny(AnyStruct state, Object struct, String name) {
    state.struct = struct;
    state.name = name;
  }

  static final class AnyStruct {
    @Nullable Object struct;
    String name = "";

    @SuppressWarnings("UnusedVariable") // Any one will do.
    void merge(AnyStruct other) {}

    String result() {
      return struct == null ? "" : fieldOf(struct, name);
    }
  }

  /** Its arguments as columns. */
  @HiveFunction
  @ResultType("columnsOf")
  static Stream<Object[]> passed(@Nullable Object... values) {
    return Stream.<Object[]>of(values);
  }

  static String columnsOf(@TypeOf("values") List<String> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> "c" + i + ":" + types.get(i))
        .collect(joining(",", "struct<", ">"));
  }
}
