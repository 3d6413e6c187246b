import org.jspecify.annotations.Nullable;

/** The domain of an address, written by hand. */
@SuppressWarnings("deprecation") // As old classes are.
public final class HandWrittenDomain extends org.apache.hadoop.hive.ql.exec.UDF {
  public String evaluate(@Nullable String email) {
    if (email == null || !email.contains("@")) {
      return "unknown";
    }
    return email.substring(email.lastIndexOf('@') + 1);
  }
}
