package io.hivefn.conformance.records;

import io.hivefn.Decimal;
import io.hivefn.HiveFunction;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** Structs from records. The other functions here also compile as Java 8. */
public final class Records {
  private Records() {}

  record Line(
      String itemName, @Decimal(precision = 6, scale = 2) BigDecimal price, List<LocalDate> days) {}

  @HiveFunction
  static Line doubled(Line line) {
    return new Line(line.itemName(), line.price().add(line.price()), line.days());
  }
}
