/** The codecs of arrays, maps and structs. */
package io.hivefn.runtime.core.nested;
