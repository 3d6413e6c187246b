/** The bases of the generated GenericUDFs, UDAFs and GenericUDTFs. */
package io.hivefn.runtime.hive.function;
