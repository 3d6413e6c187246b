/** The bases of generated UDAFs and their evaluators. */
package io.hivefn.runtime.aggregate;
