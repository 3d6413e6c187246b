/**
 * Binds a call site to a declared signature. All three kinds of function, and native code, run on
 * the bound call.
 */
package io.hivefn.runtime.call;
