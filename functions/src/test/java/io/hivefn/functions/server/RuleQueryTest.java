package io.hivefn.functions.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.Properties;
import java.util.logging.Logger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleQueryTest {
  @ParameterizedTest
  @ValueSource(
      classes = {
        SQLException.class,
        UnsupportedOperationException.class,
        AbstractMethodError.class
      })
  void aDriverNeedNotHaveANetworkTimeout(Class<?> refusal) throws IOException {
    String file = "query=q\nurl=" + refusal.getName() + "\ndriver=" + OldDriver.class.getName();
    assertThat(JdbcLookup.readRules(new ByteArrayInputStream(file.getBytes(UTF_8)))).isEmpty();
  }

  /** Has no rules, and answers setNetworkTimeout with the exception that its URL names. */
  public static final class OldDriver implements Driver {
    @Override
    public Connection connect(String url, Properties login) {
      return stub(Connection.class, url);
    }

    private static <T> T stub(Class<T> type, String refusal) {
      return type.cast(
          Proxy.newProxyInstance(
              OldDriver.class.getClassLoader(),
              new Class<?>[] {type},
              (proxy, method, arguments) ->
                  switch (method.getName()) {
                    case "setNetworkTimeout" ->
                        throw Class.forName(refusal)
                            .asSubclass(Throwable.class)
                            .getConstructor()
                            .newInstance();
                    case "getColumnCount" -> 2;
                    case "next" -> false;
                    default ->
                        method.getReturnType().isInterface()
                            ? stub(method.getReturnType(), refusal)
                            : null;
                  }));
    }

    @Override
    public boolean acceptsURL(String url) {
      return true;
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties login) {
      throw new UnsupportedOperationException();
    }

    @Override
    public int getMajorVersion() {
      return 1;
    }

    @Override
    public int getMinorVersion() {
      return 0;
    }

    @Override
    public boolean jdbcCompliant() {
      return false;
    }

    @Override
    public Logger getParentLogger() {
      throw new UnsupportedOperationException();
    }
  }
}
