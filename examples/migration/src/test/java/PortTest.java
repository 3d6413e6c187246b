import static io.hivefn.testkit.HiveExtension.row;

import io.hivefn.testkit.HiveExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PortTest {
  @RegisterExtension static final HiveExtension hive = new HiveExtension();

  @Test
  void nothingHasChanged() {
    hive.assertSame("domain_of", HandWrittenDomain.class);

    hive.createTable("users", "email string", row("li@example.cn"), row("no address"));
    hive.assertSame("domain_of", HandWrittenDomain.class, "SELECT email FROM users");
  }
}
