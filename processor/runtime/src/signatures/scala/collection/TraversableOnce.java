package scala.collection;

/** A signature for javac only: what Scala 2.12 has in the place of IterableOnce. */
public interface TraversableOnce<A> {}
