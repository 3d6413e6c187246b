package io.hivefn.runtime.spark.expression;

import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** The methods of a DeclarativeAggregate as Scala 2.12 has them. */
interface Declarative extends CaseClass {
  scala.collection.Seq<AttributeReference> aggBufferAttributes();

  scala.collection.Seq<Expression> initialValues();

  scala.collection.Seq<Expression> updateExpressions();

  scala.collection.Seq<Expression> mergeExpressions();
}
