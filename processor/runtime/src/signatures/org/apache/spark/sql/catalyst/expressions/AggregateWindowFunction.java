package org.apache.spark.sql.catalyst.expressions;

import org.apache.spark.sql.catalyst.expressions.aggregate.DeclarativeAggregate;
import scala.collection.immutable.Seq;

/** Signatures for javac only, which takes the real mergeExpressions for no override. */
public abstract class AggregateWindowFunction extends DeclarativeAggregate {
  @Override
  public Seq<Expression> mergeExpressions() {
    throw new UnsupportedOperationException();
  }
}
