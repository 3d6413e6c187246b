/** Maps, series, frequencies and distinct counts. */
package io.hivefn.functions.collections;
