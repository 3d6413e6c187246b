package io.hivefn.processor.model;

import com.squareup.javapoet.ClassName;

/** Names the classes of the runtime, which the processor never loads. */
public final class RuntimeClasses {
  /** It names the version, so that jars built with different versions can share a class loader. */
  public static final String PACKAGE = "io.hivefn.runtime.v0_1_0";

  public static final ClassName TYPES = named("type", "Types");
  public static final ClassName VALUE_TYPE = named("type", "ValueType");
  public static final ClassName SQL_VALUE = named("type", "SqlValue");

  private RuntimeClasses() {}

  public static ClassName named(String subpackage, String simpleName) {
    return ClassName.get(PACKAGE + "." + subpackage, simpleName);
  }
}
