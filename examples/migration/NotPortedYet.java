import io.hivefn.Example;
import io.hivefn.HiveFunction;

/** Reverses a text. */
@HiveFunction(name = "backwards")
@Example(sql = "backwards('abc')", result = "cba")
@SuppressWarnings("deprecation") // As old classes are.
public final class NotPortedYet extends org.apache.hadoop.hive.ql.exec.UDF {
  public String evaluate(String text) {
    return new StringBuilder(text).reverse().toString();
  }
}
