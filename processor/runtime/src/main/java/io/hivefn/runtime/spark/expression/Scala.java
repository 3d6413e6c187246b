package io.hivefn.runtime.spark.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import scala.collection.immutable.$colon$colon;
import scala.collection.immutable.Nil$;
import scala.collection.immutable.Seq;

/** Scala's sequences, in ways that link in both 2.12 and 2.13. */
public final class Scala {
  private Scala() {}

  @SuppressWarnings("unchecked") // The empty list is one of anything.
  public static <T> Seq<T> seqOf(List<? extends T> elements) {
    scala.collection.immutable.List<T> list =
        (scala.collection.immutable.List<T>) (Object) Nil$.MODULE$;
    for (int i = elements.size() - 1; i >= 0; i--) {
      list = new $colon$colon<>(elements.get(i), list);
    }
    return list;
  }

  public static <T> Seq<T> empty() {
    return seqOf(Collections.emptyList());
  }

  @SuppressWarnings("unchecked") // The caller knows what it asked for.
  public static <T> List<T> listOf(Object seq) {
    List<T> list = new ArrayList<>();
    for (scala.collection.Iterator<T> each = ((scala.collection.Iterable<T>) seq).iterator();
        each.hasNext(); ) {
      list.add(each.next());
    }
    return list;
  }
}
