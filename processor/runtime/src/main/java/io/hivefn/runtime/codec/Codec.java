package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * How one Java type crosses to and from SQL: in rows, in column vectors and in partials. Codecs are
 * immutable, and {@link Codecs} has them all.
 */
public abstract class Codec<T> {
  /**
   * How far the conversion from a SQL type is: 0 for an exact match, or {@code Distance.REFUSED}.
   * Type variables are widened in the scope on the way.
   */
  public abstract int distanceFrom(SqlType given, Scope scope);

  /** The kind of SQL type that matches exactly; VOID for a type variable. */
  public abstract SqlKind kind();

  /** A reader for an inspector whose type this one does not refuse. */
  public abstract ValueReader<T> reader(ObjectInspector inspector, Scope scope);

  /** The same for a caller that is done with each value before it reads the next. */
  public ValueReader<T> borrowingReader(ObjectInspector inspector, Scope scope) {
    return reader(inspector, scope);
  }

  public abstract ValueWriter<T> writer(Scope scope);

  /**
   * A reader of a column whose type this one does not refuse. Without a faster way, it goes through
   * the row reader.
   */
  public ColumnReader<T> columnReader(SqlType given, Scope scope) {
    ValueReader<T> reader = reader(RawValues.inspectorOf(given, scope), scope);
    return RawValues.columnReader(given, scope).map(reader::read);
  }

  /** The same for a caller that is done with each value before it reads the next. */
  public ColumnReader<T> borrowingColumnReader(SqlType given, Scope scope) {
    return columnReader(given, scope);
  }

  public ColumnWriter<T> columnWriter(Scope scope) {
    throw new UnsupportedOperationException(this + " has no native form");
  }

  /** Whether one value can serve many rows, because the method cannot change it. */
  public boolean isImmutable() {
    return false;
  }

  /**
   * Gives the method its own copy of a value for less than it costs to read again; null if nothing
   * does.
   */
  public @Nullable UnaryOperator<T> copier() {
    return isImmutable() ? UnaryOperator.identity() : null;
  }

  /** Carries values in a state between tasks. The place is what an error calls them. */
  public abstract Packer<T> packer(Scope scope, String place);

  /** The SQL type as error messages show it. */
  @Override
  public abstract String toString();

  /** Looks at an argument while the query is planned, to refuse it early. */
  public void check(PlannedArgument argument, Scope scope) {}

  /** Whether NULL, as the text of a setting, is a value like any other. */
  public boolean takesAnyText() {
    return kind() == SqlKind.STRING;
  }

  /** Whether an argument of this type names a file. */
  public boolean readsFile() {
    return false;
  }

  /** Arguments of the untyped NULL's type have nothing to read. */
  static <T> ValueReader<T> nothing() {
    return raw -> null;
  }
}
