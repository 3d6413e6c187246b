package io.hivefn.runtime.spark.expression;

import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;
import scala.Product;

/**
 * What scalac gives a node of Spark's trees. Its methods that give a Seq have another type in Scala
 * 2.12, so interfaces declare them with that, and javac writes both.
 */
interface CaseClass extends Product {
  /** The arguments of its public constructor, with which Spark copies it. */
  List<Object> parts();

  scala.collection.Seq<Expression> children();

  @Override
  default int productArity() {
    return parts().size();
  }

  @Override
  default Object productElement(int index) {
    return parts().get(index);
  }

  @Override
  default boolean canEqual(@Nullable Object other) {
    return other != null && other.getClass() == getClass();
  }

  default boolean isLike(@Nullable Object other) {
    return other instanceof CaseClass
        && canEqual(other)
        && parts().equals(((CaseClass) other).parts());
  }
}
