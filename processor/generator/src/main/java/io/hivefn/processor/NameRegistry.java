package io.hivefn.processor;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.parse.Problem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;

/** Makes sure that each SQL name means one function, on every engine. */
final class NameRegistry {
  private final List<String> hiveVersions;
  private final Map<String, String> owners = new HashMap<>();

  /** From the names of the functions that are not compiled now to their classes. */
  private final Map<String, String> kept = new HashMap<>();

  NameRegistry(List<String> hiveVersions, List<CatalogEntry> keptFunctions) {
    this.hiveVersions = hiveVersions;
    for (CatalogEntry entry : keptFunctions) {
      entry
          .names()
          .forEach(name -> spellingsOf(name).forEach(taken -> kept.put(taken, entry.source())));
    }
  }

  private static Set<String> spellingsOf(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return new LinkedHashSet<>(Arrays.asList(lower, BuiltIns.nameOnSpark(lower)));
  }

  /** Throws a {@link Rejection} on the method if a name is not free. */
  void claim(SqlFunction function, Element method) {
    // Another processor may write this class again, in a later round.
    kept.values().removeIf(function.owner().topLevelClassName().reflectionName()::equals);
    for (String name : function.names()) {
      List<String> versions = BuiltIns.hiveVersionsWith(name, hiveVersions);
      if (!versions.isEmpty() && !function.overrides()) {
        throw Problem.BUILT_IN_NAME.at(method, name, String.join(", ", versions));
      }
      List<String> reserving = BuiltIns.hiveVersionsReserving(name, hiveVersions);
      if (!reserving.isEmpty()) {
        throw Problem.RESERVED_NAME.at(method, name, String.join(", ", reserving));
      }
      for (String taken : spellingsOf(name)) {
        String owner =
            kept.containsKey(taken)
                ? kept.get(taken)
                : owners.putIfAbsent(taken, function.origin());
        if (owner != null) {
          throw Problem.NAME_USED_TWICE.at(method, taken, owner);
        }
      }
    }
  }
}
