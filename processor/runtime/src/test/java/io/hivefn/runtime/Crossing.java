package io.hivefn.runtime;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.TypeParser;
import io.hivefn.runtime.hive.row.Inspectors;
import io.hivefn.runtime.hive.row.RowSink;
import io.hivefn.runtime.hive.row.RowSource;
import java.time.ZoneOffset;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Takes one value through a codec, from or to one of its holders. */
public final class Crossing {
  /** A value with its inspector. */
  public record Row(Object data, ObjectInspector inspector) {}

  private Crossing() {}

  /** Reads plain Java values of a type, one after another. */
  public static <T> Function<Object, T> reader(Codec<T> codec, String type, CallContext context) {
    SqlType given = TypeParser.parse(type);
    ValueReader<T> reader = codec.reader(given, context);
    return value -> reader.readNullable(new MemorySource(given, value), 0);
  }

  public static <T> T read(Codec<T> codec, Row row, CallContext context) {
    RowSource source = new RowSource(row.inspector(), ZoneOffset.UTC);
    source.load(row.data());
    return codec.reader(Inspectors.typeOf(row.inspector()), context).readNullable(source, 0);
  }

  public static <T> Row write(Codec<T> codec, T value, CallContext context) {
    ValueWriter<T> writer = codec.writer(context);
    RowSink sink = new RowSink(writer.type(), ZoneOffset.UTC, ZoneOffset.UTC);
    writer.write(sink, 0, value);
    return new Row(sink.value(), sink.inspector());
  }
}
