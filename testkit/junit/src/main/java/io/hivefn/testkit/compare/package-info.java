/** Compares a function with a hand-written class. It is no part of the kit's API. */
package io.hivefn.testkit.compare;
