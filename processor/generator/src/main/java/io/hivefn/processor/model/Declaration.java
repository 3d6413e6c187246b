package io.hivefn.processor.model;

import com.squareup.javapoet.ClassName;
import java.util.List;

/** What a method's {@code @HiveFunction} and signature say about the function it belongs to. */
public final class Declaration {
  /** In lower case. */
  public final String name;

  public final List<String> aliases;
  public final Kind kind;
  public final boolean deterministic;
  public final List<ClassName> nullOn;

  public Declaration(
      String name, List<String> aliases, Kind kind, boolean deterministic, List<ClassName> nullOn) {
    this.name = name;
    this.aliases = aliases;
    this.kind = kind;
    this.deterministic = deterministic;
    this.nullOn = nullOn;
  }
}
