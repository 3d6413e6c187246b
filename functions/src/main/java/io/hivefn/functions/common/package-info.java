/** Coordinates and distances. */
package io.hivefn.functions.common;
