package io.hivefn.processor.model;

/** The kinds of function. */
public enum Kind {
  SCALAR("UDF", "scalar function"),
  WINDOW("UDF", "window function"),
  AGGREGATE("UDAF", "aggregate"),
  TABLE("UDTF", "table function");

  public final String classSuffix;
  public final String noun;

  Kind(String classSuffix, String noun) {
    this.classSuffix = classSuffix;
    this.noun = noun;
  }
}
