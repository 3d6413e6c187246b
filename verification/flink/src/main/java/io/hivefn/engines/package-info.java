/** Runs queries on Flink. */
package io.hivefn.engines;
