/** Reads files for the other packages. It has no SQL function. */
package io.hivefn.functions.files;
