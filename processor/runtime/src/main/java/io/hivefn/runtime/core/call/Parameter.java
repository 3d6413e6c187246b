package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ConvertedCodec;
import io.hivefn.runtime.core.prepared.PreparedCodec;
import io.hivefn.runtime.core.sql.JavaSource;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One parameter of a signature, as SQL sees it. */
public final class Parameter implements Cloneable {
  /** How many arguments a parameter takes. */
  enum Arity {
    REQUIRED,
    OPTIONAL,
    VARARGS
  }

  /** The index of a setting, which is no argument. */
  static final int SETTING = -1;

  final String name;
  final Arity arity;

  // These are set only on a new copy, before anyone else has it.
  Codec<?> codec;
  @Nullable Class<?> component;
  boolean lazy;
  List<Integer> furtherArguments = Collections.emptyList();
  List<Integer> furtherHidden = Collections.emptyList();
  boolean nullable;
  @Nullable Object defaultValue;

  private Parameter(String name, Codec<?> codec, Arity arity) {
    this.name = name;
    this.codec = codec;
    this.arity = arity;
  }

  private Parameter changed(Consumer<Parameter> change) {
    try {
      Parameter copy = (Parameter) clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  public static Parameter required(String name, Codec<?> codec) {
    return new Parameter(name, codec, Arity.REQUIRED);
  }

  /** The default is a Java value of the SQL type: a String for an enum, say. */
  public static Parameter optional(String name, Codec<?> codec, @Nullable Object defaultValue) {
    return new Parameter(name, codec, Arity.OPTIONAL).withDefault(defaultValue);
  }

  /** The codec is that of each argument, and the component that of the Java array. */
  public static Parameter varargs(String name, Codec<?> codec, Class<?> component) {
    return new Parameter(name, codec, Arity.VARARGS).changed(copy -> copy.component = component);
  }

  /** The same parameter, through which the method receives NULL. */
  public Parameter nullable() {
    return changed(copy -> copy.nullable = true);
  }

  /** The same parameter, whose argument is evaluated only if the method asks. */
  public Parameter lazy() {
    return changed(copy -> copy.lazy = true);
  }

  /** The same parameter, whose loader also takes the arguments at these indexes. */
  public Parameter loadedWith(Integer... indexes) {
    return changed(copy -> copy.furtherArguments = Arrays.asList(indexes));
  }

  /** The same for the signature's hidden parameters. */
  public Parameter loadedWithHidden(Integer... indexes) {
    return changed(copy -> copy.furtherHidden = Arrays.asList(indexes));
  }

  /** For one of the user's own types, the same parameter of the type that it stands for. */
  Parameter unconverted() {
    return changed(copy -> copy.codec = ConvertedCodec.unconverted(codec));
  }

  Parameter withDefault(@Nullable Object value) {
    return changed(copy -> copy.defaultValue = value);
  }

  /** Whether a NULL makes the call NULL. */
  boolean isStrict() {
    return !nullable && !lazy;
  }

  Source sourceOfDefault() {
    return JavaSource.of(typeOfDefault(), defaultValue);
  }

  SqlType typeOfDefault() {
    if (defaultValue instanceof BigDecimal) {
      BigDecimal number = (BigDecimal) defaultValue;
      int scale = Math.max(0, number.scale());
      return SqlType.decimal(
          Math.max(1, Math.max(0, number.precision() - number.scale()) + scale), scale);
    }
    return SqlType.of(defaultValue == null ? SqlKind.VOID : codec.kind());
  }

  boolean needsUser() {
    return codec.readsFile()
        || (codec instanceof PreparedCodec && ((PreparedCodec<?, ?>) codec).isShared());
  }

  ValueException becameNull(int index) {
    return new ValueException(place(index) + " became null, and the parameter is not @Nullable");
  }

  /** Names an argument for an error message. */
  String place(int index) {
    return index == SETTING ? "the setting " + name : "argument " + (index + 1) + " (" + name + ")";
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
