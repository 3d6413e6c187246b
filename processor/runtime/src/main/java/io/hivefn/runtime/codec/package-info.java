/**
 * One codec for each Java type, which reads and writes its values in rows, vectors and partials.
 */
package io.hivefn.runtime.codec;
