package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.Numbers;
import io.hivefn.runtime.core.sql.ParsedText;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;

/** A Java type that stands for one primitive SQL type. */
abstract class LeafCodec<T> extends Codec<T> {
  private final SqlKind kind;
  private final Packer<T> packer;

  LeafCodec(SqlKind kind, Packer<T> packer) {
    this.kind = kind;
    this.packer = packer;
  }

  /** A reader of any number, or of text, as a number that this kind's codec takes without loss. */
  final ValueReader<Number> numbers(SqlType given) {
    BytesForm<Object> text = ParsedText.formFor(kind);
    ValueReader<Number> any =
        given.kind() == SqlKind.STRING
            ? (source, at) -> (Number) source.getBytes(at, text)
            : (source, at) -> (Number) source.getValue(at);
    return given.kind().feedsOnlyLeniently(kind)
        ? any.then(number -> Numbers.exactly(number, kind))
        : any;
  }

  final ValueWriter<T> writing(ValueWriter.Body<T> body) {
    return new ValueWriter<>(SqlType.of(kind), body);
  }

  @Override
  public int distanceFrom(SqlType given, CallContext context) {
    return context.isLenient() && given.kind().feedsOnlyLeniently(kind)
        ? Distance.lenientlyTo(kind)
        : given.kind().distanceTo(context.kindFor(kind));
  }

  @Override
  public final Packer<T> packer(CallContext context, String place) {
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
