package org.apache.spark.sql.catalyst.expressions;

import org.apache.spark.sql.catalyst.expressions.aggregate.DeclarativeAggregate;

/** Signatures for javac only, to which the real mergeExpressions has a type that fits no other. */
@SuppressWarnings("serial") // It is never compiled to a class.
public abstract class AggregateWindowFunction extends DeclarativeAggregate {}
