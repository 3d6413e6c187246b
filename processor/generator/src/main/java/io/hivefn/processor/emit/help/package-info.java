/** Writes what people read about a function: its help in SQL and its reference page. */
package io.hivefn.processor.emit.help;
