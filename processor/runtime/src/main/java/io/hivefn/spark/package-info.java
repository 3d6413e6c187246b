/**
 * How an application makes its functions native on Spark. Every jar has these classes under the
 * same names, and the first copy serves all, so they only hand over to each jar's own runtime.
 */
package io.hivefn.spark;
