package io.hivefn.processor.parse;

import io.hivefn.processor.model.type.DecimalSize;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Reads a {@code @Decimal}. */
final class DecimalParser {
  private static final int UNSET = -1;

  private DecimalParser() {}

  static Optional<DecimalSize> parse(Site site, Element element) {
    return Annotations.find(element, "Decimal")
        .map(
            decimal -> {
              int precision = decimal.get("precision", Integer.class);
              int scale = decimal.get("scale", Integer.class);
              String like = decimal.get("like", String.class);
              if (like.isEmpty()
                  ? precision == UNSET || scale == UNSET
                  : precision != UNSET || scale != UNSET) {
                throw Problem.DECIMAL_FORM.at(element);
              }
              if (!like.isEmpty()) {
                if (site.method.getParameters().stream()
                    .noneMatch(
                        parameter ->
                            parameter.getSimpleName().contentEquals(like)
                                && takesDecimals(site, parameter))) {
                  throw Problem.BAD_LIKE.at(element, like);
                }
                return DecimalSize.likeThatOf(like);
              }
              if (precision < 1 || precision > 38 || scale < 0 || scale > precision) {
                throw Problem.BAD_DECIMAL.at(element, precision, scale);
              }
              return DecimalSize.of(precision, scale);
            });
  }

  private static boolean takesDecimals(Site site, VariableElement parameter) {
    if (Annotations.ON_PARAMETERS.stream()
        .anyMatch(name -> !name.equals("Default") && Annotations.has(parameter, name))) {
      return false;
    }
    // By its spelling, since mapping it could lead back to this annotation.
    String java = site.nameOf(parameter.asType(), parameter).toString();
    return java.matches(
        "(java\\.util\\.[\\w.]+<(\\? extends )?)*java\\.math\\.BigDecimal[>\\[\\]]*");
  }
}
