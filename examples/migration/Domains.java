import io.hivefn.Example;
import io.hivefn.HiveFunction;
import org.jspecify.annotations.Nullable;

/** Two ports of HandWrittenDomain. A comparison finds what is wrong with the first. */
public final class Domains {
  private Domains() {}

  /** The domain of an address, at the first attempt. */
  @HiveFunction
  @Example(sql = "hasty_domain('li@example.cn')", result = "example.cn")
  public static String hastyDomain(String email) {
    return email.contains("@") ? email.substring(email.indexOf('@') + 1) : "unknown";
  }

  /** The domain of an address. */
  @HiveFunction
  @Example(sql = "domain_of('li@example.cn')", result = "example.cn")
  public static String domainOf(@Nullable String email) {
    return email != null && email.contains("@")
        ? email.substring(email.lastIndexOf('@') + 1)
        : "unknown";
  }
}
