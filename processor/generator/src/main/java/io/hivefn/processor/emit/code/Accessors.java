package io.hivefn.processor.emit.code;

import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * Picks among the methods of the runtime's readers and writers. Beside the one for objects, each
 * has some for Java's primitives, which need no box.
 */
final class Accessors {
  private static final ImmutableList<TypeName> NARROW_INTEGERS =
      ImmutableList.of(TypeName.BYTE, TypeName.SHORT, TypeName.INT);

  private static final ImmutableList<TypeName> VALUES =
      ImmutableList.of(TypeName.get(BigDecimal.class), TypeName.get(LocalDate.class));

  private Accessors() {}

  static boolean canRead(TypeName java) {
    return java.isPrimitive() || VALUES.contains(java);
  }

  /** Reads a value from a source, such as {@code (int) source.getLong(row)}. */
  static CodeBlock read(TypeName java, String source) {
    if (!java.isPrimitive()) {
      return CodeBlock.of("($T) $N.getValue(row)", java, source);
    }
    if (java.equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("($N.getLong(row) != 0)", source);
    }
    CodeBlock wide = CodeBlock.of("$N.$L(row)", source, write("get", java));
    return java.equals(TypeName.LONG) || java.equals(TypeName.DOUBLE)
        ? wide
        : CodeBlock.of("($T) $L", java, wide);
  }

  /** Writes one to the variable {@code sink}. */
  static CodeBlock set(TypeName java, CodeBlock value) {
    return java.equals(TypeName.BOOLEAN)
        ? CodeBlock.of("sink.setLong(row, $L ? 1 : 0)", value)
        : CodeBlock.of("sink.$L(row, $L)", write("set", java), value);
  }

  /** The name of the method for a value of this type. */
  static String write(String verb, TypeName result) {
    if (result.equals(TypeName.LONG) || NARROW_INTEGERS.contains(result)) {
      return verb + "Long";
    }
    if (result.equals(TypeName.DOUBLE) || result.equals(TypeName.FLOAT)) {
      return verb + "Double";
    }
    return result.equals(TypeName.BOOLEAN) ? verb + "Boolean" : verb;
  }

  /** The cast picks the intended method, and not an overload that takes the box. */
  static CodeBlock unboxed(TypeName java, CodeBlock box) {
    return java.isPrimitive() ? CodeBlock.of("($T) $L", java, box) : box;
  }
}
