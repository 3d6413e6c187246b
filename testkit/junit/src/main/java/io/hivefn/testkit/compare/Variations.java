package io.hivefn.testkit.compare;

import static java.util.Arrays.asList;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Small changes of an example's argument, which reach the code behind a check of its form. */
final class Variations {
  /** A long text or array is changed in so many places. */
  private static final int PLACES = 20;

  private Variations() {}

  static List<@Nullable Object> of(TypeInfo type, @Nullable Object value) {
    List<@Nullable Object> changed = new ArrayList<>();
    if (type instanceof StructTypeInfo && value != null) {
      changed.addAll(ofRow(((StructTypeInfo) type).getAllStructFieldTypeInfos(), (List<?>) value));
    } else if (value instanceof List) {
      ofArray(((ListTypeInfo) type).getListElementTypeInfo(), (List<?>) value, changed);
    } else if (value instanceof Map) {
      ofMap(((MapTypeInfo) type).getMapValueTypeInfo(), (Map<?, ?>) value, changed);
    } else if (value instanceof String) {
      ofText((String) value, changed);
    } else if (value instanceof byte[]) {
      byte[] bytes = (byte[]) value;
      changed.add(Arrays.copyOf(bytes, bytes.length + 1));
      changed.add(Arrays.copyOf(bytes, bytes.length / 2));
    } else if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
      BigDecimal number = new BigDecimal(value.toString());
      Collections.addAll(changed, number.negate(), number.movePointRight(1));
      for (String step : asList("1", "-1", "2", "0.5", "0.01")) {
        changed.add(number.add(new BigDecimal(step)));
      }
    } else if (value instanceof LocalDate) {
      LocalDate day = (LocalDate) value;
      Collections.addAll(changed, day.plusDays(1), day.minusDays(1), day.plusMonths(1));
    } else if (value instanceof LocalDateTime) {
      LocalDateTime time = (LocalDateTime) value;
      Collections.addAll(changed, time.plusSeconds(1), time.minusSeconds(1), time.plusDays(1));
    }
    return Samples.fitting(type, changed.stream());
  }

  /** Each with one of its values changed, or NULL. */
  static List<List<@Nullable Object>> ofRow(List<TypeInfo> types, List<?> row) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int i = 0; i < Math.min(row.size(), PLACES); i++) {
      rows.add(Samples.with(row, i, null));
      for (Object changed : of(types.get(i), row.get(i))) {
        rows.add(Samples.with(row, i, changed));
      }
    }
    return rows;
  }

  private static void ofArray(TypeInfo element, List<?> items, List<@Nullable Object> changed) {
    changed.addAll(ofRow(Collections.nCopies(items.size(), element), items));
    List<@Nullable Object> reversed = new ArrayList<>(items);
    Collections.reverse(reversed);
    List<@Nullable Object> twice = new ArrayList<>(items);
    twice.addAll(items);
    Collections.addAll(changed, reversed, twice, items.subList(0, items.size() / 2));
  }

  private static void ofMap(TypeInfo type, Map<?, ?> map, List<@Nullable Object> changed) {
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Map<@Nullable Object, @Nullable Object> without = new LinkedHashMap<>(map);
      without.remove(entry.getKey());
      changed.add(without);
      List<@Nullable Object> values = of(type, entry.getValue());
      values.add(null);
      for (Object value : values) {
        Map<@Nullable Object, @Nullable Object> other = new LinkedHashMap<>(map);
        other.put(entry.getKey(), value);
        changed.add(other);
      }
    }
  }

  private static void ofText(String text, List<@Nullable Object> changed) {
    Collections.addAll(
        changed,
        text.toUpperCase(Locale.ROOT),
        text.toLowerCase(Locale.ROOT),
        " " + text,
        text + " ",
        text + "\n",
        text + text);
    int length = text.codePointCount(0, text.length());
    for (int place = 0; place < Math.min(length, PLACES); place++) {
      int index = length <= PLACES ? place : place * (length - 1) / (PLACES - 1);
      int start = text.offsetByCodePoints(0, index);
      int end = text.offsetByCodePoints(start, 1);
      String own = text.substring(start, end);
      changed.add(text.substring(0, end));
      for (String other : asList("", own + own, "0", "9", "x", " ", index % 2 == 0 ? "中" : "😀")) {
        changed.add(text.substring(0, start) + other + text.substring(end));
      }
    }
  }
}
