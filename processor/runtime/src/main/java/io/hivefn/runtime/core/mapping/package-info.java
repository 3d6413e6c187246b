/** Every Java type that can cross to and from SQL, made of the codecs below. */
package io.hivefn.runtime.core.mapping;
