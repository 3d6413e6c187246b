/**
 * What the engines lack or get wrong, and the guards against it. Other packages ask by name, and
 * never look at a version or at the stack.
 */
package io.hivefn.runtime.hive.fault;
