package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * A column's values in a form that every row reader takes, for conversions that exist only in row
 * mode.
 */
public final class RawValues {
  private RawValues() {}

  /** A string is borrowed bytes, which need no decoding if they repeat. */
  public static ColumnReader<?> columnReader(SqlType type, Scope scope) {
    return codecOf(type).borrowingColumnReader(type, scope);
  }

  public static ObjectInspector inspectorOf(SqlType type, Scope scope) {
    return codecOf(type).writer(scope).inspector();
  }

  @SuppressWarnings("unchecked") // Only their values' readers matter, and those take any Object.
  private static Codec<Object> codecOf(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return (Codec<Object>) (Codec<?>) Codecs.list(codecOf(type.parts.get(0)));
      case MAP:
        return (Codec<Object>)
            (Codec<?>) Codecs.map(codecOf(type.parts.get(0)), codecOf(type.parts.get(1)));
      case STRUCT:
        return (Codec<Object>) (Codec<?>) StructCodec.ofList(type, RawValues::codecOf);
      default:
        return (Codec<Object>)
            (type.kind() == SqlKind.STRING ? Codecs.TEXT : Leaves.codecOf(type.kind()));
    }
  }
}
