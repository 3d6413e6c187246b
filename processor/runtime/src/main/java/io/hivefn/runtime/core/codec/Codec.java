package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How one Java type crosses to and from SQL, and from task to task. Codecs are immutable. */
public abstract class Codec<T> {
  /**
   * How far the conversion from a SQL type is: 0 for an exact match, or {@code Distance.REFUSED}.
   * Type variables are widened in the context on the way.
   */
  public abstract int distanceFrom(SqlType given, CallContext context);

  /** The kind of SQL type that matches exactly; VOID for a type variable. */
  public abstract SqlKind kind();

  /** A reader of a type that this one does not refuse. */
  public abstract ValueReader<T> reader(SqlType given, CallContext context);

  /**
   * The same for a caller that is done with each value before it reads the next. Without it, a mask
   * on {@code Text} would make two objects for each row.
   */
  public ValueReader<T> borrowingReader(SqlType given, CallContext context) {
    return reader(given, context);
  }

  public abstract ValueWriter<T> writer(CallContext context);

  /** Carries values in a state between tasks. The place is what an error calls them. */
  public abstract Packer<T> packer(CallContext context, String place);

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

  /** Whether one of a source's own accessors gives the value, but for a cast. */
  public boolean needsOnlyCast(SqlType given) {
    return false;
  }

  /**
   * Looks at an argument while the query is planned, to refuse it early. A column has no source.
   */
  public void check(SqlType given, @Nullable Source constant, CallContext context) {}

  /** Null for NULL, and for a column. */
  public final @Nullable T valueOf(SqlType given, @Nullable Source constant, CallContext context) {
    return constant == null ? null : reader(given, context).readNullable(constant, 0);
  }

  /** Whether NULL, as the text of a setting, is a value like any other. */
  public boolean takesAnyText() {
    return kind() == SqlKind.STRING;
  }

  /** Whether an argument of this type names a file. */
  public boolean readsFile() {
    return false;
  }

  /** The SQL type as error messages show it. */
  @Override
  public abstract String toString();
}
