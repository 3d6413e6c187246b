/** Aggregates, counts and series. */
package io.hivefn.functions.collections;
