package io.hivefn.runtime.type;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.file.AddedFiles;
import java.util.Map;
import java.util.TreeMap;

/** What readers and writers need to know about one call: its type variables and its files. */
public final class Scope {
  private final Map<String, SqlType> variables;
  private final boolean shuffle;
  private final AddedFiles addedFiles;

  public Scope() {
    this(new TreeMap<>(), false, new AddedFiles());
  }

  private Scope(Map<String, SqlType> variables, boolean shuffle, AddedFiles addedFiles) {
    this.variables = variables;
    this.shuffle = shuffle;
    this.addedFiles = addedFiles;
  }

  public Scope with(AddedFiles files) {
    return new Scope(variables, shuffle, files);
  }

  AddedFiles addedFiles() {
    return addedFiles;
  }

  /**
   * The scope of an aggregate's state on its way between tasks. There every value must arrive
   * exactly as it left, so types that an engine would round, shift or reorder take another form.
   */
  public Scope forShuffle() {
    return new Scope(variables, true, addedFiles);
  }

  boolean isShuffle() {
    return shuffle;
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
