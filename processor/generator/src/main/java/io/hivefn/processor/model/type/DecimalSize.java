package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import io.hivefn.processor.model.Names;
import java.util.Optional;

/** What a {@code @Decimal} says: a precision and a scale, or the parameter that has them. */
@AutoValue
public abstract class DecimalSize {
  public abstract int precision();

  public abstract int scale();

  /** A Java parameter's name. */
  public abstract Optional<String> like();

  public static DecimalSize of(int precision, int scale) {
    return new AutoValue_DecimalSize(precision, scale, Optional.empty());
  }

  public static DecimalSize likeThatOf(String parameter) {
    return new AutoValue_DecimalSize(0, 0, Optional.of(parameter));
  }

  /** As it follows the word decimal in the help. */
  String sql() {
    return like()
        .map(name -> "(like " + Names.snakeCase(name) + ")")
        .orElse("(" + precision() + "," + scale() + ")");
  }
}
