package io.hivefn.runtime.spark.expression;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** An expression of ours that is no aggregate. */
abstract class NativeExpression extends Expression implements CaseClass, Serializable {
  private static final long serialVersionUID = 1;

  abstract List<Expression> arguments();

  abstract Expression with(List<Expression> arguments);

  @Override
  public final Seq<Expression> children() {
    return Scala.seqOf(arguments());
  }

  @Override
  public final Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return with(Scala.listOf(children));
  }

  /** The same in Scala 2.12. */
  public final TreeNode<?> withNewChildrenInternal(
      scala.collection.IndexedSeq<Expression> children) {
    return with(Scala.listOf(children));
  }

  @Override
  public final scala.collection.Iterator<Object> stringArgs() {
    return Scala.<Object>seqOf(arguments()).iterator();
  }

  /** Spark's own would look for Scala's names of the constructor's parameters. */
  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // The type of its elements differs by version.
  public final scala.collection.immutable.List jsonFields() {
    return scala.collection.immutable.Nil$.MODULE$;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // TreeNode hashes the same parts.
  public final boolean equals(@Nullable Object other) {
    return isLike(other);
  }
}
