package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.PlannedArgument;
import io.hivefn.runtime.codec.Scope;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A value that is known before the first row, in one of the forms that codecs read. */
final class Constant implements PlannedArgument {
  final ObjectInspector inspector;
  final @Nullable Object raw;
  private final Scope scope;

  Constant(ObjectInspector inspector, @Nullable Object raw, Scope scope) {
    this.inspector = inspector;
    this.raw = raw;
    this.scope = scope;
  }

  @Override
  public boolean isConstant() {
    return true;
  }

  @Override
  public <T> @Nullable T read(Codec<T> codec) {
    return raw == null ? null : codec.reader(inspector, scope).read(raw);
  }
}
