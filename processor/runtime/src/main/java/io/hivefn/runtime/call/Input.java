package io.hivefn.runtime.call;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/** One argument, or all the varargs, read in two steps. */
interface Input<T> {
  /** The value in a form that the other methods take, or null if it is NULL. */
  @Nullable Object fetch(DeferredObject[] row);

  /** The same for an aggregate or a table function. */
  @Nullable Object fetch(@Nullable Object[] row);

  @Nullable T readNullable(@Nullable Object fetched);

  /** Equal for equal SQL values of one type. */
  @Nullable Object keyOf(@Nullable Object fetched);
}
