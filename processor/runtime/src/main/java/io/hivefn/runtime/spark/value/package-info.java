/** Catalyst's types and values. */
package io.hivefn.runtime.spark.value;
