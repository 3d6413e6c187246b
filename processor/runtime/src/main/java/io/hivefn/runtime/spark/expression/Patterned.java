package io.hivefn.runtime.spark.expression;

/** A method of a Generator as Scala 2.12 has it. */
interface Patterned {
  scala.collection.Seq<scala.Enumeration.Value> nodePatterns();
}
