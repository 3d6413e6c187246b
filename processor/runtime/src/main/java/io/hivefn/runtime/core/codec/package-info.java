/** What a codec is, and those of SQL's primitive types. */
package io.hivefn.runtime.core.codec;
