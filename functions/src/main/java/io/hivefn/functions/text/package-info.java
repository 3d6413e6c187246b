/** Joining, matching and masking text. */
package io.hivefn.functions.text;
