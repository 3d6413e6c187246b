package io.hivefn.processor.emit.help;

import io.hivefn.processor.model.Loader;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.PartialVisitor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The wording that DESC FUNCTION and the reference pages share. */
final class Phrases {
  private Phrases() {}

  /** Such as {@code preview(text [, length])}. */
  static String call(String name, Overload overload) {
    StringBuilder call = new StringBuilder(name).append('(');
    StringBuilder closers = new StringBuilder();
    for (int i = 0; i < overload.sqlParameters().size(); i++) {
      SqlParameter parameter = overload.sqlParameters().get(i);
      if (!parameter.isRequired()) {
        call.append(i == 0 ? "[" : " [");
        closers.append(']');
      }
      call.append(i == 0 ? "" : ", ")
          .append(parameter.sqlName())
          .append(parameter.varargs() ? ", ..." : "");
    }
    return call.append(closers).append(')').toString();
  }

  /** What the type alone does not say about an argument. */
  static List<String> remarks(SqlParameter parameter) {
    List<String> remarks = new ArrayList<>();
    List<String> constants =
        parameter
            .type()
            .accept(
                new PartialVisitor<List<String>>() {
                  @Override
                  public List<String> visitEnum(EnumType type) {
                    return type.constants();
                  }

                  @Override
                  protected List<String> otherwise(MappedType type) {
                    return Collections.emptyList();
                  }
                });
    if (!constants.isEmpty()) {
      remarks.add("one of " + String.join(", ", constants).toLowerCase(Locale.ROOT));
    }
    if (parameter.isFile()) {
      remarks.add(
          parameter.loader().get().source() == Loader.Source.FILE
              ? "an added file or a path"
              : "an added file");
    }
    if (parameter.nullable()) {
      remarks.add("takes NULL");
    }
    return remarks;
  }
}
