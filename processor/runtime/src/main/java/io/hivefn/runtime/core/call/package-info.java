/**
 * Declarations, call sites, and binding the two. All three kinds of function run on a bound call.
 */
package io.hivefn.runtime.core.call;
