package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** A binary. */
public final class BinaryCodec extends LeafCodec<byte[]> {
  public BinaryCodec() {
    super(
        SqlKind.BINARY,
        Packer.<byte[]>of(
                (out, bytes) -> out.writeBytes(bytes, bytes.length), PartialReader::readBytes)
            .mutable());
  }

  @Override
  public ValueReader<byte[]> reader(SqlType given, CallContext context) {
    return (source, at) ->
        source.getBytes(
            at, (buffer, start, length) -> Arrays.copyOfRange(buffer, start, start + length));
  }

  @Override
  public ValueWriter<byte[]> writer(CallContext context) {
    return writing((sink, at, bytes) -> sink.copyBytes(at, bytes, bytes.length));
  }

  @Override
  public boolean isImmutable() {
    return false;
  }

  @Override
  public UnaryOperator<byte[]> copier() {
    return byte[]::clone;
  }
}
