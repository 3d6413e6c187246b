package io.hivefn.runtime.type;

import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A Java type that stands for one primitive SQL type. */
final class PrimitiveType<T> extends ValueType<T> {
  /** Reads a value that is not NULL. */
  @FunctionalInterface
  interface Reading<T> {
    @Nullable T apply(PrimitiveReader reader, Object raw);
  }

  private final SqlKind kind;
  private final Reading<T> reading;
  private final Function<Scope, ValueWriter<T>> writers;
  private final Packer<T> packer;

  PrimitiveType(
      SqlKind kind, Reading<T> reading, Function<Scope, ValueWriter<T>> writers, Packer<T> packer) {
    this.packer = packer;
    this.kind = kind;
    this.reading = reading;
    this.writers = writers;
  }

  /** A type whose Writable form is the same everywhere. */
  static <T> ValueType<T> of(
      SqlKind kind, Reading<T> reading, ValueWriter.Conversion<T> writing, Packer<T> packer) {
    return new PrimitiveType<>(
        kind, reading, scope -> new ValueWriter<>(kind.inspector(), writing), packer);
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    return given.kind().distanceTo(kind);
  }

  @Override
  public ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    PrimitiveReader reader = new PrimitiveReader(inspector, scope);
    return raw -> reading.apply(reader, raw);
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    return writers.apply(scope);
  }

  @Override
  public Packer<T> packer(Scope scope, String place) {
    return packer;
  }

  @Override
  public SqlKind kind() {
    return kind;
  }

  @Override
  public String toString() {
    return kind.toString();
  }
}
