/** The bases of generated vector expressions. */
package io.hivefn.runtime.vector;
