/** Writes the Java source of the classes that Hive loads. */
package io.hivefn.processor.emit.code;
