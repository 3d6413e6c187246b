/** The annotation processor. It parses, and hands the model on to be emitted. All is internal. */
package io.hivefn.processor;
