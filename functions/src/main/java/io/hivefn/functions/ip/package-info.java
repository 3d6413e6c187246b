/** IP regions. */
package io.hivefn.functions.ip;
