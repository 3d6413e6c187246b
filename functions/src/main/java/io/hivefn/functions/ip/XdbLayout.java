package io.hivefn.functions.ip;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which field of an xdb record is which. The file does not say, and published files differ. */
final class XdbLayout {
  private static final Pattern FOUR_FIELDS = Pattern.compile("(?:[^|]*\\|){3}[^|]*");
  private static final Pattern ENDS_IN_CODE =
      Pattern.compile("(?:[^|]*\\|){4}[A-Z]{2}|(?:Reserved\\|){3}0\\|0");
  private static final Pattern HAS_UNUSED_AREA = Pattern.compile("[^|]*\\|0(?:\\|[^|]*){3}");

  /** A few records fit by chance, such as one that ends in the provider BT. */
  private static final double NEARLY_ALL = 0.9;

  private static final List<String> NAMES =
      Arrays.asList("country", "province", "city", "area", "isp", "code", "other");

  /** Empty if unknown. */
  private final List<String> names;

  XdbLayout(String fields) {
    String plain = fields.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
    names = plain.isEmpty() ? Collections.emptyList() : Arrays.asList(plain.split("[|,]", -1));
    if (!NAMES.containsAll(names)) {
      throw new IllegalArgumentException(
          "the layout '"
              + fields
              + "' must be field names with | between them, each one of "
              + String.join(", ", NAMES));
    }
  }

  /** The one of ip2region's own layouts that these records have; unknown unless just one fits. */
  static XdbLayout recognize(List<String> records) {
    if (fits(FOUR_FIELDS, records)) {
      return new XdbLayout("country|province|city|isp");
    }
    boolean endsInCode = fits(ENDS_IN_CODE, records);
    if (endsInCode == fits(HAS_UNUSED_AREA, records)) {
      return new XdbLayout("");
    }
    return new XdbLayout(
        endsInCode ? "country|province|city|isp|code" : "country|area|province|city|isp");
  }

  private static boolean fits(Pattern layout, List<String> records) {
    return records.stream().filter(record -> layout.matcher(record).matches()).count()
        >= NEARLY_ALL * records.size();
  }

  XdbLayout orElse(XdbLayout other) {
    return names.isEmpty() ? other : this;
  }

  Region read(String record) {
    String[] fields = record.split("\\|", -1);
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
