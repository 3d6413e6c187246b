/** The base of generated GenericUDTFs. */
package io.hivefn.runtime.table;
