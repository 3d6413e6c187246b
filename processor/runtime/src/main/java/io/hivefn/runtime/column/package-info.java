/** Reads and fills Hive's column vectors, for the codecs. */
package io.hivefn.runtime.column;
