/** Sketches for overlaps and percentiles. */
package io.hivefn.functions.sketches;
