package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ConvertedCodec;
import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.collection.FieldMap;
import io.hivefn.runtime.core.nested.StructCodec;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Any SQL value as plain Java values. As a result, it has the type that the call computed. */
final class ObjectCodec extends Codec<Object> {
  @Override
  public int distanceFrom(SqlType given, CallContext context) {
    return given.contains(SqlKind.OTHER)
        ? Distance.REFUSED
        : given.kind() == SqlKind.VOID ? 0 : Distance.OBJECT;
  }

  @Override
  public ValueReader<Object> reader(SqlType given, CallContext context) {
    if (given.toString().equals("timestamp") && context.host().hasInstantsAsTimestamps()) {
      return TimeCodecs.MOMENT.reader(given, context).then(RepeatedHours.of(context)::timeOf);
    }
    return codecOf(given).reader(given, context);
  }

  @SuppressWarnings("unchecked") // Whatever it reads is an Object.
  private Codec<Object> codecOf(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return (Codec<Object>) (Codec<?>) Codecs.list(this);
      case MAP:
        return (Codec<Object>) (Codec<?>) Codecs.map(this, this);
      case STRUCT:
        return new ConvertedCodec<>(
            StructCodec.ofList(type, any -> this),
            fields -> byName(type.fieldNames(), fields),
            null);
      default:
        return (Codec<Object>) Leaves.codecOf(type.kind());
    }
  }

  private static Map<String, @Nullable Object> byName(List<String> names, List<Object> fields) {
    Map<String, @Nullable Object> struct = new FieldMap();
    for (int i = 0; i < names.size(); i++) {
      struct.put(names.get(i), fields.get(i));
    }
    return struct;
  }

  @Override
  public ValueWriter<Object> writer(CallContext context) {
    return ComputedResults.codecOf(context.computedType(), context).writer(context);
  }

  @Override
  public Packer<Object> packer(CallContext context, String place) {
    return new ObjectPacker(context, place);
  }

  @Override
  public SqlKind kind() {
    return SqlKind.VOID;
  }

  @Override
  public String toString() {
    return "any";
  }
}
