/** Small things that every other package uses. */
package io.hivefn.runtime.common;
