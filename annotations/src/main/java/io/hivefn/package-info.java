/**
 * The annotations that turn a static method into a SQL function. Start at {@link
 * io.hivefn.HiveFunction}.
 */
package io.hivefn;
