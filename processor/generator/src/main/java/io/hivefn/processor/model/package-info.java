/** Immutable descriptions of functions: what parsing gives, and all that emitting needs. */
package io.hivefn.processor.model;
