package io.hivefn.functions.chinese;

import io.hivefn.functions.chinese.PhraseTable.Kind;
import io.hivefn.functions.files.JarFiles;
import io.hivefn.functions.files.KeptTable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** OpenCC's tables between Simplified and Traditional characters. */
final class ScriptTables {
  static final KeptTable<PhraseTable> TO_SIMPLIFIED = new KeptTable<>(ScriptTables::toSimplified);
  static final KeptTable<PhraseTable> TO_TRADITIONAL = new KeptTable<>(ScriptTables::toTraditional);

  /** The tables have the first of each pair, but people write the second. */
  private static final String USUAL_FORMS = "爲為僞偽裏裡麪麵衆眾啓啟喫吃牀床羣群峯峰纔才脣唇祕秘竈灶";

  /** Holds each character's string once, for the many phrases that share it. */
  private final Map<Integer, String> characters = new HashMap<>();

  private final PhraseTable table;

  private ScriptTables(Kind kind) {
    table = new PhraseTable(kind);
  }

  private static PhraseTable toSimplified() throws IOException {
    ScriptTables filling = new ScriptTables(Kind.TO_SIMPLIFIED);
    Map<String, String> forms = new HashMap<>();
    read("data/dictionary/TSCharacters.txt", forms::put);
    CharsetEncoder simplifiedScript = Charset.forName("GB2312").newEncoder();
    BiConsumer<String, String> addRegional =
        (standard, regional) -> {
          if (!simplifiedScript.canEncode(regional)) {
            forms.putIfAbsent(regional, forms.getOrDefault(standard, standard));
          }
        };
    read("data/dictionary/HKVariants.txt", addRegional);
    read("data/dictionary/TWVariants.txt", addRegional);
    // As in OpenCC's own copy of the table, and in its table for Taiwan.
    forms.put("乾", "干");
    forms.put("著", "着");
    forms.forEach(filling::put);
    BiConsumer<String, String> putInBothScripts =
        (traditional, simplified) -> {
          filling.put(simplified, simplified);
          filling.put(traditional, simplified);
        };
    read("io/hivefn/functions/chinese/unsimplified-words.txt", putInBothScripts);
    read("data/dictionary/TSPhrases.txt", putInBothScripts);
    return filling.table;
  }

  private static PhraseTable toTraditional() throws IOException {
    ScriptTables filling = new ScriptTables(Kind.TO_TRADITIONAL);
    BiConsumer<String, String> put = (text, form) -> filling.put(text, inUsualForms(form));
    read("data/dictionary/STCharacters.txt", put);
    read("data/dictionary/STPhrases.txt", put);
    return filling.table;
  }

  /** A line has a text, a tab, and its forms with spaces between them, the commonest first. */
  private static void read(String file, BiConsumer<String, String> action) throws IOException {
    for (String line : JarFiles.linesOf(file)) {
      if (!line.startsWith("#")) {
        String[] fields = line.replace('\t', ' ').split(" ", 3);
        action.accept(fields[0], fields[1]);
      }
    }
  }

  private void put(String text, String form) {
    table.put(text, form.codePoints().mapToObj(this::character).toArray(String[]::new));
  }

  private String character(int codePoint) {
    return characters.computeIfAbsent(codePoint, c -> new String(Character.toChars(c)));
  }

  private static String inUsualForms(String form) {
    for (int i = 0; i < USUAL_FORMS.length(); i += 2) {
      form = form.replace(USUAL_FORMS.charAt(i), USUAL_FORMS.charAt(i + 1));
    }
    return form;
  }
}
