package io.hivefn.runtime.core.codec;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.core.host.Closeables;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.host.Reaper;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the codecs of one call share: its host, its type variables and what it has loaded. */
public final class CallContext implements Closeable {
  private final Map<String, SqlType> variables = new TreeMap<>();
  private final Host host;
  private Map<Object, Closeable> resources = new LinkedHashMap<>();

  private final boolean lenient;
  private final List<SqlType> arguments;
  private @Nullable SqlType computedType;

  /** For values that are no call's arguments. */
  public CallContext(Host host) {
    this(host, false, Collections.emptyList());
  }

  public CallContext(Host host, boolean lenient, List<SqlType> arguments) {
    this.host = host;
    this.lenient = lenient;
    this.arguments = arguments;
  }

  boolean isLenient() {
    return lenient;
  }

  /** The types of the call's arguments, and of the defaults of those that it omits. */
  public List<SqlType> arguments() {
    return arguments;
  }

  /** Sets the type of a result that is an Object. */
  public void computeType(SqlType type) {
    computedType = type;
  }

  public SqlType computedType() {
    return requireNonNull(computedType);
  }

  /**
   * Has a resource closed when the task ends, and tells whether it will be closed.
   *
   * @param evenOutsideTasks whether to close it, where there is no task, once the call is garbage
   */
  public boolean closeWhenDone(Closeable resource, boolean evenOutsideTasks) {
    if (host.closeAtEndOfTask(resource)) {
      return true;
    }
    if (evenOutsideTasks) {
      Reaper.closeAfter(resources, resource);
    }
    return evenOutsideTasks;
  }

  public Host host() {
    return host;
  }

  /** The kind that the engine has in the place of one. */
  public SqlKind kindFor(SqlKind kind) {
    return kind == SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE && host.hasInstantsAsTimestamps()
        ? SqlKind.TIMESTAMP
        : kind;
  }

  /** The call's one resource for an owner. */
  @SuppressWarnings("unchecked") // An owner always asks for the same class.
  public <R extends Closeable> R resourceOf(Object owner, Supplier<R> factory) {
    return (R) resources.computeIfAbsent(owner, any -> factory.get());
  }

  /** Goes on with the resources of an earlier context of the same call. */
  public void inherit(CallContext earlier) {
    resources = earlier.resources;
  }

  @Override
  public void close() throws IOException {
    Closeables.closeAll(resources.values());
  }

  /** Widens a variable to hold one more type; false if no type holds both. */
  public boolean widen(String variable, SqlType given) {
    SqlType widened = typeOf(variable).widenedBy(given);
    if (widened != null) {
      variables.put(variable, widened);
    }
    return widened != null;
  }

  public SqlType typeOf(String variable) {
    return variables.getOrDefault(variable, SqlType.of(SqlKind.VOID));
  }

  /** The variables bound so far, for an error message; empty if there are none. */
  public String describeVariables() {
    return variables.entrySet().stream()
        .map(entry -> entry.getKey() + " is " + entry.getValue())
        .collect(joining(", "));
  }
}
