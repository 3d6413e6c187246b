package io.hivefn.processor;

import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.parse.Problem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;

/** Makes sure that each SQL name means one function, on every engine. */
final class NameRegistry {
  private final List<String> hiveVersions;
  private final Map<String, SqlFunction> owners = new HashMap<>();

  NameRegistry(List<String> hiveVersions) {
    this.hiveVersions = hiveVersions;
  }

  /** Throws a {@link Rejection} on the method if a name is not free. */
  void claim(SqlFunction function, Element method) {
    for (String name : function.names()) {
      List<String> versions = BuiltIns.hiveVersionsWith(name, hiveVersions);
      if (!versions.isEmpty() && !function.overrides()) {
        throw Problem.BUILT_IN_NAME.at(method, name, String.join(", ", versions));
      }
      for (String taken : new LinkedHashSet<>(Arrays.asList(name, BuiltIns.nameOnSpark(name)))) {
        SqlFunction owner = owners.putIfAbsent(taken.toLowerCase(Locale.ROOT), function);
        if (owner != null) {
          throw Problem.NAME_USED_TWICE.at(method, taken, owner.origin());
        }
      }
    }
  }
}
