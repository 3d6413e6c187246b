/** The list of a jar's functions, which the processor writes and the test kit reads. Internal. */
package io.hivefn.catalog;
