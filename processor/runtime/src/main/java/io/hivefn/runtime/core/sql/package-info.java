/** SQL's types and values, and how an engine hands values over and takes them. */
package io.hivefn.runtime.core.sql;
