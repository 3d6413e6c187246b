/**
 * All that differs among the engines, and all that they get wrong. Other packages ask by name, and
 * never look at a version or at the stack.
 */
package io.hivefn.runtime.engine;
