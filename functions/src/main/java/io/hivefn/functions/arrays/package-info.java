/** Arrays and maps. */
package io.hivefn.functions.arrays;
