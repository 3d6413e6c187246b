package io.hivefn.runtime.codec;

import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A Java type that stands for one primitive SQL type. */
abstract class LeafCodec<T> extends Codec<T> {
  private final SqlKind kind;
  private final Packer<T> packer;

  LeafCodec(SqlKind kind, Packer<T> packer) {
    this.kind = kind;
    this.packer = packer;
  }

  abstract ValueReader<T> reader(PrimitiveReader source);

  @Override
  public final ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    PrimitiveReader source = new PrimitiveReader(inspector, scope);
    if (!source.needsFitting(kind)) {
      return reader(source);
    }
    ValueReader<T> fitted = reader(new PrimitiveReader(kind.inspector(), scope));
    return raw -> {
      Number number = (Number) source.parsed(raw, kind);
      return number == null ? null : fitted.read(Numbers.exactly(number, kind));
    };
  }

  @Override
  public final int distanceFrom(SqlType given, Scope scope) {
    return scope.isLenient() && given.kind().feedsOnlyLeniently(kind)
        ? Distance.lenientlyTo(kind)
        : given.kind().distanceTo(kind);
  }

  @Override
  public final Packer<T> packer(Scope scope, String place) {
    return packer;
  }

  @Override
  public final SqlKind kind() {
    return kind;
  }

  @Override
  public final String toString() {
    return kind.toString();
  }

  @Override
  public boolean isImmutable() {
    return true;
  }
}
