/** The collections and arrays that methods get. */
package io.hivefn.runtime.core.collection;
