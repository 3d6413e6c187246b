package io.hivefn.runtime.core.sql;

import org.jspecify.annotations.Nullable;

/** How the stored bytes of a string or a binary become a Java value. It must not keep them. */
@FunctionalInterface
public interface BytesForm<T> {
  @Nullable T convert(byte[] buffer, int start, int length);
}
