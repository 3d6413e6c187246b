package io.hivefn.runtime.column;

import org.jspecify.annotations.Nullable;

/** How the stored bytes of a string or a binary become a Java value. */
@FunctionalInterface
public interface BytesForm<T> {
  T convert(byte[] buffer, int start, int length);

  /** The bytes that become this value; null unless it is known that no others do. */
  default byte @Nullable [] onlyBytesOf(Object value) {
    return null;
  }
}
