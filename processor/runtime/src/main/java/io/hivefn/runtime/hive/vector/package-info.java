/** Hive's column vectors as sources and sinks, and the bases of generated vector expressions. */
package io.hivefn.runtime.hive.vector;
