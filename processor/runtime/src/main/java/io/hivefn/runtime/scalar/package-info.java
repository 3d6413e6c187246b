/** The base of generated GenericUDFs. */
package io.hivefn.runtime.scalar;
