package io.hivefn.functions.chinese;

/** A stretch of text in chars: {@code start} is in it and {@code end} is not. */
final class Span implements Comparable<Span> {
  final int start;
  final int end;

  Span(int start, int end) {
    this.start = start;
    this.end = end;
  }

  /** Reading order, with the longer first where two start together. */
  @Override
  public int compareTo(Span other) {
    return start != other.start
        ? Integer.compare(start, other.start)
        : Integer.compare(other.end, end);
  }
}
