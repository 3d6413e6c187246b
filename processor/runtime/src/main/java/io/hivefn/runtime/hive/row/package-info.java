/** Hive's inspectors and Writables as types, sources and sinks. */
package io.hivefn.runtime.hive.row;
