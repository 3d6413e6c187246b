/** Whole queries on Spark. */
package io.hivefn.benchmarks.spark;
