package io.hivefn.processor.emit.code;

import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.SqlParameter;

/**
 * Picks among the methods of the runtime's readers and writers. Beside the one for objects, each
 * has some for Java's primitives, which need no box.
 */
final class Accessors {
  private static final ImmutableList<TypeName> NARROW_INTEGERS =
      ImmutableList.of(TypeName.BYTE, TypeName.SHORT, TypeName.INT);

  private Accessors() {}

  /** Such as {@code (int) reader.readLong(from)}. */
  static CodeBlock read(SqlParameter parameter, String reader, String verb, String from) {
    TypeName java = parameter.java();
    if (java.isPrimitive() && !parameter.loader().isPresent()) {
      return readPrimitive(java, reader, verb, from);
    }
    String suffix = parameter.nullable() && !parameter.varargs() ? "Nullable" : "";
    return unboxed(java, CodeBlock.of("$N.$L$L($N)", reader, verb, suffix, from));
  }

  static CodeBlock readPrimitive(TypeName java, String reader, String verb, String from) {
    return NARROW_INTEGERS.contains(java)
        ? CodeBlock.of("($T) $N.$LLong($N)", java, reader, verb, from)
        : CodeBlock.of("$N.$L$L($N)", reader, verb, Names.upperCamelCase(java.toString()), from);
  }

  /** The name of the method that takes a result of this type. */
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
