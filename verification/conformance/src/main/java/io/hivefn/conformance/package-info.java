/** Functions of every shape, which the tests run on every engine. */
package io.hivefn.conformance;
