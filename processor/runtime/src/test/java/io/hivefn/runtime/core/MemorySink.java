package io.hivefn.runtime.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.core.sql.Sink;
import java.util.Arrays;
import java.util.List;

/** A sink of the smallest engine, which has numbers, strings and arrays. */
final class MemorySink extends Sink {
  final List<Object> values;
  private MemorySink elements;

  MemorySink(int size) {
    values = Arrays.asList(new Object[size]);
  }

  @Override
  public void setNull(int at) {
    values.set(at, null);
  }

  @Override
  public boolean isNull(int at) {
    return values.get(at) == null;
  }

  @Override
  public void setLong(int at, long value) {
    values.set(at, value);
  }

  @Override
  public void setDouble(int at, double value) {
    values.set(at, value);
  }

  @Override
  public void setValue(int at, Object value) {
    values.set(at, value);
  }

  @Override
  public void copyBytes(int at, byte[] bytes, int length) {
    values.set(at, new String(bytes, 0, length, UTF_8));
  }

  @Override
  public int open(int at, int size) {
    elements = new MemorySink(size);
    values.set(at, elements.values);
    return 0;
  }

  @Override
  public Sink part(int index) {
    return elements;
  }

  @Override
  public boolean closeMap(int at) {
    throw new UnsupportedOperationException("This engine has no maps");
  }
}
