/** Keeps the scripts, pages, catalog and runtime in the output folder up to date. */
package io.hivefn.processor.emit.output;
