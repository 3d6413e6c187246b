package io.hivefn.processor.parse;

import java.util.Objects;
import javax.lang.model.element.Element;

/** Gives up on one part of a method, because of a fault in the user's code. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Element element;

  Rejection(Element element, String message) {
    super(message);
    this.element = element;
  }

  /** The element at fault. */
  public Element element() {
    return element;
  }

  boolean repeats(Rejection other) {
    return element.equals(other.element) && Objects.equals(getMessage(), other.getMessage());
  }
}
