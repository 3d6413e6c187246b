package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Codec;
import org.jspecify.annotations.Nullable;

/** One parameter of a signature, as SQL sees it. */
public final class Parameter {
  /** How many arguments a parameter takes. */
  enum Arity {
    REQUIRED,
    OPTIONAL,
    VARARGS
  }

  final String name;
  final Codec<?> codec;
  final Arity arity;
  private final boolean nullable;
  private final @Nullable Object defaultValue;

  private Parameter(
      String name, Codec<?> codec, Arity arity, boolean nullable, @Nullable Object defaultValue) {
    this.name = name;
    this.codec = codec;
    this.arity = arity;
    this.nullable = nullable;
    this.defaultValue = defaultValue;
  }

  public static Parameter required(String name, Codec<?> codec) {
    return new Parameter(name, codec, Arity.REQUIRED, false, null);
  }

  /** The default is a Java value of the SQL type: a String for an enum, say. */
  public static Parameter optional(String name, Codec<?> codec, @Nullable Object defaultValue) {
    return new Parameter(name, codec, Arity.OPTIONAL, false, defaultValue);
  }

  /** The codec is that of each argument. */
  public static Parameter varargs(String name, Codec<?> codec) {
    return new Parameter(name, codec, Arity.VARARGS, false, null);
  }

  /** The same parameter, through which the method receives NULL. */
  public Parameter nullable() {
    return new Parameter(name, codec, arity, true, defaultValue);
  }

  public Codec<?> codec() {
    return codec;
  }

  public boolean isNullable() {
    return nullable;
  }

  public @Nullable Object defaultValue() {
    return defaultValue;
  }

  /** Names an argument for an error message. */
  String place(int index) {
    return "argument " + (index + 1) + " (" + name + ")";
  }

  @Override
  public String toString() {
    String text = name + " " + codec;
    switch (arity) {
      case OPTIONAL:
        return "[" + text + "]";
      case VARARGS:
        return text + "...";
      default:
        return text;
    }
  }
}
