package io.hivefn.functions.ip;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which field of an xdb record is which. The file does not say, and published files differ. */
final class XdbLayout {
  private static final List<String> FOUR_FIELDS =
      Arrays.asList("country", "province", "city", "isp");
  private static final List<String> NAMES =
      Arrays.asList("country", "province", "city", "area", "isp", "code", "other");

  /** Empty if the user gave none. */
  private final List<String> given;

  XdbLayout(String fields) {
    String names = fields.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
    given = names.isEmpty() ? Collections.emptyList() : Arrays.asList(names.split("[|,]", -1));
    if (!NAMES.containsAll(given)) {
      throw new IllegalArgumentException(
          "the layout '"
              + fields
              + "' must be field names with | between them, each one of "
              + String.join(", ", NAMES));
    }
  }

  Region read(String record) {
    String[] fields = record.split("\\|", -1);
    List<String> names = given.isEmpty() ? FOUR_FIELDS : given;
    if (fields.length != names.size()) {
      throw new IllegalArgumentException(
          "the database's records have "
              + fields.length
              + " fields. Name each in the third argument, such as"
              + " 'country|area|province|city|isp' or 'country|province|city|isp|code'");
    }
    return new Region(
        field(fields, names.indexOf("country")),
        field(fields, names.indexOf("province")),
        field(fields, names.indexOf("city")));
  }

  private static @Nullable String field(String[] fields, int index) {
    return index < 0 || fields[index].isEmpty() || fields[index].equals("0") ? null : fields[index];
  }
}
