package org.apache.spark.sql.catalyst.expressions;

import org.apache.spark.sql.types.StructType;

/** Signatures for javac only, without the methods that differ between the versions of Scala. */
public interface Generator {
  StructType elementSchema();
}
