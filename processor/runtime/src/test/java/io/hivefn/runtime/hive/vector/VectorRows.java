package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.sql.TypeParser;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;

/** Reads the rows of a vector through a codec. */
final class VectorRows {
  private VectorRows() {}

  static <T> IntFunction<T> reader(Codec<T> codec, String type, ColumnVector vector) {
    ColumnSource source = new ColumnSource(TypeParser.parse(type));
    source.load(vector);
    ValueReader<T> reader = codec.reader(TypeParser.parse(type), new CallContext(new Host()));
    return row -> reader.readNullable(source, row);
  }
}
