package io.hivefn.runtime.core.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** One plain Java value at all positions: a constant, a default or a setting. */
public final class JavaSource extends ObjectSource {
  private JavaSource(SqlType type) {
    super(type.kind(), type.parts().stream().map(JavaSource::new).toArray(ObjectSource[]::new));
  }

  /** An array and a struct are lists. Any value may be in a {@link SqlValue}. */
  public static Source of(SqlType type, @Nullable Object value) {
    JavaSource source = new JavaSource(type);
    source.set(value);
    source.repeatId = 1;
    return source;
  }

  @Override
  protected @Nullable Object objectAt(int at) {
    Object value = super.objectAt(repeatId == 0 ? at : 0);
    return value instanceof SqlValue ? ((SqlValue) value).plain() : value;
  }

  @Override
  public Object getValue(int at) {
    return present(at);
  }

  @Override
  public <T> @Nullable T getBytes(int at, BytesForm<T> form) {
    Object value = present(at);
    if (value instanceof Text) {
      return form.convert(((Text) value).getBytes(), 0, ((Text) value).getLength());
    }
    byte[] bytes = value instanceof String ? ((String) value).getBytes(UTF_8) : (byte[]) value;
    return form.convert(bytes, 0, bytes.length);
  }

  @Override
  protected List<?> elementsOf(Object array) {
    return (List<?>) array;
  }

  @Override
  protected Map<?, ?> entriesOf(Object map) {
    return (Map<?, ?>) map;
  }

  @Override
  protected @Nullable Object fieldOf(Object struct, int index) {
    return ((List<?>) struct).get(index);
  }
}
