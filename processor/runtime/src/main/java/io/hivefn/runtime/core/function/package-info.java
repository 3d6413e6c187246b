/** The life of a scalar call, of an aggregate's states and of a table function's streams. */
package io.hivefn.runtime.core.function;
