/** Working days. */
package io.hivefn.functions.dates;
