package io.hivefn.testkit.backend;

import java.io.Serializable;

/** A value whose printed form says more than it does, as a char's padding or an instant's zone. */
public final class Shown implements Serializable {
  private static final long serialVersionUID = 1;

  public final Serializable value;
  private final String text;

  Shown(Serializable value, String text) {
    this.value = value;
    this.text = text;
  }

  static Shown ofChar(String padded) {
    return new Shown(padded.replaceFirst(" +\\z", ""), padded);
  }

  @Override
  public String toString() {
    return text;
  }
}
