package io.hivefn.processor.emit.code;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.type.StructType;
import java.util.List;

/** Writes how a state of primitives and their boxes turns into longs, and back. */
final class WordsWriter {
  private WordsWriter() {}

  /** The call that tells the runtime; empty for any other state. */
  static CodeBlock write(AggregateBody body) {
    if (!body.travelsWhole()) {
      return CodeBlock.of("");
    }
    List<StructType.Field> fields = body.partial().asStruct().get().fields();
    if (fields.isEmpty()
        || !fields.stream()
            .allMatch(field -> !field.isFinal() && field.type().java().box().isBoxedPrimitive())) {
      return CodeBlock.of("");
    }
    CodeBlock.Builder store = CodeBlock.builder();
    CodeBlock.Builder load = CodeBlock.builder();
    int count = 0;
    for (StructType.Field field : fields) {
      TypeName java = field.type().java();
      CodeBlock value = CodecExpressions.access(field);
      CodeBlock word = CodeBlock.of("words[$L]", count++);
      CodeBlock stored = toWord(java.unbox(), value);
      CodeBlock loaded = fromWord(java.unbox(), word);
      if (!java.isPrimitive()) {
        store.addStatement("words[$L] = $L == null ? 0 : 1", count, value);
        stored = CodeBlock.of("$L == null ? 0 : $L", value, stored);
        loaded = CodeBlock.of("words[$L] == 0 ? null : $T.valueOf($L)", count++, java, loaded);
      }
      store.addStatement("$L = $L", word, stored);
      load.addStatement(CodecExpressions.assignment(field, loaded));
    }
    return CodeBlock.of(
        ".inWords($L, (struct, words) -> {\n$>$L$<}, (struct, words) -> {\n$>$L$<})",
        count,
        store.build(),
        load.build());
  }

  private static CodeBlock toWord(TypeName primitive, CodeBlock value) {
    if (primitive.equals(TypeName.DOUBLE) || primitive.equals(TypeName.FLOAT)) {
      return CodeBlock.of("$T.doubleToRawLongBits($L)", Double.class, value);
    }
    return primitive.equals(TypeName.BOOLEAN) ? CodeBlock.of("$L ? 1 : 0", value) : value;
  }

  private static CodeBlock fromWord(TypeName primitive, CodeBlock word) {
    if (primitive.equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("$L != 0", word);
    }
    boolean isFloating = primitive.equals(TypeName.DOUBLE) || primitive.equals(TypeName.FLOAT);
    CodeBlock wide =
        isFloating ? CodeBlock.of("$T.longBitsToDouble($L)", Double.class, word) : word;
    return primitive.equals(TypeName.LONG) || primitive.equals(TypeName.DOUBLE)
        ? wide
        : CodeBlock.of("($T) $L", primitive, wide);
  }
}
