/** Reads annotated methods into the model, and rejects every misuse with its remedy. */
package io.hivefn.processor.parse;
