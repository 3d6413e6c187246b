package io.hivefn.runtime.type;

import java.io.IOException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** How one Java type crosses to and from SQL. {@link Types} makes them all. */
public abstract class ValueType<T> {
  /** The {@link #distanceFrom} a type that cannot feed this one. */
  public static final int REFUSED = -1;

  /**
   * How far the conversion from a SQL type is: 0 for an exact match, or {@link #REFUSED}. Type
   * variables are widened in the scope on the way.
   */
  public abstract int distanceFrom(SqlType given, Scope scope);

  /** A reader for an inspector whose type this one does not refuse. */
  public abstract ValueReader<T> reader(ObjectInspector inspector, Scope scope);

  public abstract ValueWriter<T> writer(Scope scope);

  /** Carries values in a state between tasks. The place is what an error calls them. */
  public abstract Packer<T> packer(Scope scope, String place);

  /** The SQL type as error messages show it. */
  @Override
  public abstract String toString();

  /** The kind of SQL type that matches exactly; VOID for a type variable. */
  public abstract SqlKind kind();

  /** Looks at an argument while the query is planned, to refuse it early. */
  public void check(ObjectInspector argument, Scope scope) {}

  /** Whether its values are or hold collections, maps or arrays. */
  public boolean holdsContainer() {
    return kind() == SqlKind.ARRAY || kind() == SqlKind.MAP;
  }

  /** Whether an argument of this type names a file. */
  public boolean readsFile() {
    return false;
  }

  /** Frees what readers have kept. */
  public void close() throws IOException {}

  /** The distance of a whole, given that of the parts so far and one more. */
  static int plus(int distance, int more) {
    return distance == REFUSED || more == REFUSED ? REFUSED : distance + more;
  }

  /** Arguments of the untyped NULL's type have nothing to read. */
  static <T> ValueReader<T> nothing() {
    return raw -> null;
  }
}
