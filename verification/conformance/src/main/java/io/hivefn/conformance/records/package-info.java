/** The fixtures that need Java 17. */
package io.hivefn.conformance.records;
