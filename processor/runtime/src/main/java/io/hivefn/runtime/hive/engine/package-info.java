/** Reaches into Hive, and into Spark where that calls Hive's functions. */
package io.hivefn.runtime.hive.engine;
