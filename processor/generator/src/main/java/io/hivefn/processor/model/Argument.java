package io.hivefn.processor.model;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/** A parameter that SQL supplies. */
public final class Argument {
  /** A {@code @Default}. */
  public static final class DefaultValue {
    /** As SQL would write it. */
    public final String sql;

    public final CodeBlock java;

    public DefaultValue(String sql, CodeBlock java) {
      this.sql = sql;
      this.java = java;
    }
  }

  /** A {@code @Prepared}. */
  public static final class Loader {
    /** What the loader takes. */
    public enum Source {
      VALUE,
      FILE,
      ADDED_FILE
    }

    public final String method;
    public final Source source;

    public Loader(String method, Source source) {
      this.method = method;
      this.source = source;
    }
  }

  public final String javaName;

  /** The method's parameter type. */
  public final TypeName java;

  /** What SQL passes: for varargs each element, for a prepared argument what the loader takes. */
  public final MappedType type;

  public final boolean nullable;
  public final boolean varargs;
  public final @Nullable DefaultValue defaultValue;
  public final @Nullable Loader loader;

  public Argument(
      String javaName,
      TypeName java,
      MappedType type,
      boolean nullable,
      boolean varargs,
      @Nullable DefaultValue defaultValue,
      @Nullable Loader loader) {
    this.javaName = javaName;
    this.java = java;
    this.type = type;
    this.nullable = nullable;
    this.varargs = varargs;
    this.defaultValue = defaultValue;
    this.loader = loader;
  }

  public String sqlName() {
    return Names.snakeCase(javaName);
  }

  public boolean isRequired() {
    return defaultValue == null && !varargs;
  }

  public boolean isFile() {
    return loader != null && loader.source != Loader.Source.VALUE;
  }
}
