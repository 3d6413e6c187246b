/** Calls as Catalyst expressions, for both versions of Scala. */
package io.hivefn.runtime.spark.expression;
