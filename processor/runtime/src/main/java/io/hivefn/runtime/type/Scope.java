package io.hivefn.runtime.type;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.site.CallSite;
import java.util.Map;
import java.util.TreeMap;

/** What readers and writers need to know about one call: its site and its type variables. */
public final class Scope {
  private final Map<String, SqlType> variables = new TreeMap<>();
  private final CallSite site;

  public Scope(CallSite site) {
    this.site = site;
  }

  CallSite site() {
    return site;
  }

  Temporals temporals() {
    return Quirk.SQL_TEMPORALS.isPresent() ? new Hive2Temporals(site.zone()) : new Hive3Temporals();
  }

  /** Widens a variable to hold one more type; false if no type holds both. */
  boolean widen(String variable, SqlType given) {
    SqlType widened = typeOf(variable).widenedBy(given);
    if (widened != null) {
      variables.put(variable, widened);
    }
    return widened != null;
  }

  SqlType typeOf(String variable) {
    return variables.getOrDefault(variable, SqlType.of(SqlKind.VOID));
  }

  /** The variables bound so far, for an error message; empty if there are none. */
  public String describeVariables() {
    return variables.entrySet().stream()
        .map(entry -> entry.getKey() + " is " + entry.getValue())
        .collect(joining(", "));
  }
}
