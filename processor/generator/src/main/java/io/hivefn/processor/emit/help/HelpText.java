package io.hivefn.processor.emit.help;

import io.hivefn.catalog.Example;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.StructType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What DESC FUNCTION prints. Hive puts the name as typed in the place of {@code _FUNC_}. */
public final class HelpText {
  private static final String NAME = "_FUNC_";

  private HelpText() {}

  public static String brief(Declaration function) {
    return withoutTabs(
        String.join(", ", Phrases.calls(NAME, function)) + after(" - ", function.summary()));
  }

  /** Hive prints it below the brief text. */
  public static String extended(Declaration function) {
    List<String> lines = new ArrayList<>();
    List<Form> forms = Form.allOf(function);
    for (int i = 0; i < forms.size(); i++) {
      if (forms.size() > 1) {
        lines.add("Form " + (i + 1) + ": " + Phrases.call(NAME, forms.get(i).first));
      }
      describe(forms.get(i), lines);
    }
    if (!function.examples().isEmpty()) {
      lines.add("Examples:");
    }
    for (Example example : function.examples()) {
      lines.add("  > " + example.query().replace("\n", "\n    ") + ";");
      lines.add("  " + example.result().replace("\n", "\n  "));
    }
    return withoutTabs(String.join("\n", lines));
  }

  private static void describe(Form form, List<String> lines) {
    Overload overload = form.first;
    if (!overload.sqlParameters().isEmpty()) {
      lines.add("Arguments:");
    }
    for (SqlParameter parameter : overload.sqlParameters()) {
      lines.add(
          line(
              parameter.sqlName(),
              form.typesOf(parameter),
              parameter,
              Phrases.remarks(overload, parameter),
              form.about(parameter)));
      describe(form.fieldsOf(parameter), "    ", lines);
    }
    lines.add(
        "Returns: " + String.join(" | ", form.resultTypes()) + after(" - ", form.aboutResult()));
    describe(form.resultFields(), "  ", lines);
    if (!overload.hidden(SettingParameter.class).isEmpty()) {
      lines.add("Settings:");
    }
    for (SettingParameter setting : overload.hidden(SettingParameter.class)) {
      List<String> type = Collections.singletonList(setting.value().type().sql());
      lines.add(
          line(
              setting.key(),
              type,
              setting.value(),
              Phrases.remarks(overload, setting),
              form.about(setting)));
    }
    if (!Phrases.counters(overload).isEmpty()) {
      lines.add("Counters:");
    }
    Phrases.counters(overload)
        .forEach((name, meaning) -> lines.add("  " + name + after(" - ", meaning)));
    if (!Phrases.state(overload).isEmpty()) {
      lines.add(Phrases.state(overload));
    }
    if (!form.description().isEmpty()) {
      lines.add(plain(form.description()));
    }
  }

  private static void describe(
      Map<String, StructType.Field> fields, String indent, List<String> lines) {
    fields.forEach(
        (path, field) ->
            lines.add(
                indent + path + " (" + field.type().sql() + ")" + after(" - ", field.about())));
  }

  private static String line(
      String name,
      List<String> types,
      SqlParameter parameter,
      List<String> remarks,
      Prose meaning) {
    List<String> facts = new ArrayList<>(Collections.singletonList(String.join(" | ", types)));
    parameter.defaultValue().ifPresent(value -> facts.add("default " + value.sql()));
    facts.addAll(remarks);
    return "  " + name + " (" + String.join("; ", facts) + ")" + after(" - ", meaning);
  }

  private static String after(String separator, Prose prose) {
    return prose.isEmpty() ? "" : separator + plain(prose);
  }

  private static String plain(Prose prose) {
    return prose.render(Prose.Block::text);
  }

  /** Hive reads the output back as a table, where a tab would cut off the rest of its line. */
  private static String withoutTabs(String text) {
    return text.replace("\t", "    ");
  }
}
