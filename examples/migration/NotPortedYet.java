import io.hivefn.Example;
import io.hivefn.HiveFunction;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Reverses a text. */
@HiveFunction(name = "backwards")
@Example(sql = "backwards('abc')", result = "cba")
@SuppressWarnings("deprecation") // As old classes are.
public final class NotPortedYet extends UDF {
  public String evaluate(String text) {
    return new StringBuilder(text).reverse().toString();
  }
}
