/** Finds and opens the files that arguments name, if the querying user may read them. */
package io.hivefn.runtime.file;
