package io.hivefn.testkit.backend;

import java.io.Serializable;

/** One column of a result. */
public final class Column implements Serializable {
  private static final long serialVersionUID = 1;

  public final String name;

  /** As CREATE TABLE takes it. */
  public final String type;

  Column(String name, String type) {
    this.name = name;
    this.type = type;
  }
}
