/** Exact distinct counts with bitmaps. */
package io.hivefn.functions.bitmaps;
