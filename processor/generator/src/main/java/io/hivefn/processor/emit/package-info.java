/** Writes all that a compilation leaves behind, from the model alone. */
package io.hivefn.processor.emit;
