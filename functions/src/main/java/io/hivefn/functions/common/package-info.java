/** What the other packages share. It has no SQL function. */
package io.hivefn.functions.common;
