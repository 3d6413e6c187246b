package io.hivefn.processor.model;

import com.squareup.javapoet.TypeName;

/** An aggregate's state. */
public final class StateClass {
  public final TypeName java;

  /** What crosses the shuffle: the struct of its fields, or what {@code toPartial} gives. */
  public final MappedType partial;

  public final boolean hasToPartial;
  public final MappedType result;

  /** The doc comment of {@code result()}, which describes the result as no void method can. */
  public final Javadoc resultJavadoc;

  public StateClass(
      TypeName java,
      MappedType partial,
      boolean hasToPartial,
      MappedType result,
      Javadoc resultJavadoc) {
    this.java = java;
    this.partial = partial;
    this.hasToPartial = hasToPartial;
    this.result = result;
    this.resultJavadoc = resultJavadoc;
  }
}
