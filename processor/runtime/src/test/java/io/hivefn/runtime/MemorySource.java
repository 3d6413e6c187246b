package io.hivefn.runtime;

import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.JavaSource;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;

/** A source of the smallest engine: one Java value at a time. */
public final class MemorySource extends Source {
  private final SqlType type;
  private Source current;

  public MemorySource(SqlType type, Object value) {
    this.type = type;
    current = JavaSource.of(type, value);
  }

  public void set(Object value) {
    current = JavaSource.of(type, value);
  }

  @Override
  public boolean isNull(int at) {
    return current.isNull(at);
  }

  @Override
  public Object getValue(int at) {
    return current.getValue(at);
  }

  @Override
  public <T> T getBytes(int at, BytesForm<T> form) {
    return current.getBytes(at, form);
  }

  @Override
  public int open(int at) {
    return current.open(at);
  }

  @Override
  public int size(int at) {
    return current.size(at);
  }

  @Override
  public Source part(int index) {
    return current.part(index);
  }
}
