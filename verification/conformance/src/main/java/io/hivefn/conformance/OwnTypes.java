package io.hivefn.conformance;

import static java.util.stream.Collectors.toList;

import io.hivefn.Decimal;
import io.hivefn.Default;
import io.hivefn.FromSql;
import io.hivefn.HiveFunction;
import io.hivefn.ToSql;
import io.hivefn.Uses;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions on the user's own types, and on more of the JDK's. */
@Uses(OwnTypes.BitSets.class)
public final class OwnTypes {
  private OwnTypes() {}

  static final class BitSets {
    private BitSets() {}

    @ToSql
    static byte[] bytes(BitSet bits) {
      return bits.toByteArray();
    }

    @FromSql
    static BitSet bits(byte[] bytes) {
      return BitSet.valueOf(bytes);
    }
  }

  /** Changes its argument, which must not show in the next row. */
  @HiveFunction
  static BitSet withBit(BitSet bits, long index) {
    bits.set(Math.floorMod((int) index, 16));
    return bits;
  }

  @HiveFunction
  static void allBits(Bits state, int index) {
    state.set.set(index);
  }

  static final class Bits {
    BitSet set = new BitSet();

    void merge(Bits other) {
      set.or(other.set);
    }

    BitSet result() {
      return set;
    }
  }

  static final class Cents {
    private final long amount;

    private Cents(long amount) {
      this.amount = amount;
    }

    @FromSql
    static Cents of(BigDecimal yuan) {
      return new Cents(yuan.movePointRight(2).longValueExact());
    }

    @ToSql
    @Decimal(precision = 20, scale = 2)
    static BigDecimal yuan(Cents cents) {
      return BigDecimal.valueOf(cents.amount, 2);
    }
  }

  @HiveFunction
  static List<Cents> withTip(List<Cents> prices, @Default("0.05") Cents tip) {
    return prices.stream().map(price -> new Cents(price.amount + tip.amount)).collect(toList());
  }

  /** A JavaBean. */
  static final class Spot {
    private int x;
    private @Nullable String labelText;

    public int getX() {
      return x;
    }

    public void setX(int x) {
      this.x = x;
    }

    /** No setter, though Java would pick it for a box. */
    public void setX(Object any) {
      x = 0;
    }

    public @Nullable String getLabelText() {
      return labelText;
    }

    public void setLabelText(@Nullable String labelText) {
      this.labelText = labelText;
    }
  }

  @HiveFunction
  static Spot mirrored(Spot spot) {
    spot.setX(-spot.getX());
    return spot;
  }

  /** As Kotlin compiles a data class. */
  static final class Flag {
    private final String name;
    private final boolean isOn;

    Flag(String name, boolean isOn) {
      this.name = name;
      this.isOn = isOn;
    }

    /** Java would pick this one for a box. */
    Flag(String name, Object any) {
      this(name, false);
    }

    public String getName() {
      return name;
    }

    public boolean isOn() {
      return isOn;
    }
  }

  @HiveFunction
  static Flag toggled(Flag flag) {
    return new Flag(flag.getName(), !flag.isOn());
  }

  @HiveFunction
  static void spotsSeen(Seen seen, Spot spot) {
    seen.setSpots(Stream.concat(seen.getSpots().stream(), Stream.of(spot)).collect(toList()));
  }

  /** Its getter gives a copy. */
  static final class Seen {
    private List<Spot> spots = new ArrayList<>();

    List<Spot> getSpots() {
      return new ArrayList<>(spots);
    }

    void setSpots(List<Spot> spots) {
      this.spots = spots;
    }

    void merge(Seen other) {
      spots.addAll(other.spots);
    }

    int result() {
      return spots.stream().mapToInt(Spot::getX).sum();
    }
  }

  @HiveFunction
  static UUID nextUuid(UUID id) {
    return new UUID(id.getMostSignificantBits(), id.getLeastSignificantBits() + 1);
  }

  @HiveFunction
  static BigInteger squared(BigInteger number) {
    return number.pow(2);
  }

  @HiveFunction
  static Map.Entry<Long, String> flipped(Map.Entry<String, Long> entry) {
    return new AbstractMap.SimpleImmutableEntry<>(entry.getValue(), entry.getKey());
  }

  @HiveFunction
  static Timestamp noonOf(Date day) {
    return Timestamp.valueOf(day.toLocalDate().atTime(12, 0));
  }

  @HiveFunction
  static Date dayOfTime(Timestamp time) {
    return Date.valueOf(time.toLocalDateTime().toLocalDate());
  }

  @HiveFunction
  static OptionalInt placeOf(String text, String part) {
    return text.contains(part) ? OptionalInt.of(text.indexOf(part)) : OptionalInt.empty();
  }

  @HiveFunction
  static OptionalDouble meanOf(long[] values) {
    return Arrays.stream(values).average();
  }

  @HiveFunction
  static Duration stretched(Duration duration, long times) {
    return duration.multipliedBy(times);
  }

  @HiveFunction
  static long millisIn(Duration duration) {
    return duration.toMillis();
  }

  @HiveFunction
  static Period prolonged(Period period, int months, @Default("0") int days) {
    return period.plusMonths(months).plusDays(days);
  }

  @HiveFunction
  static Instant instantAt(long millis) {
    return Instant.ofEpochMilli(millis);
  }

  @HiveFunction
  static long millisAt(Instant instant) {
    return instant.toEpochMilli();
  }

  /** Stands for an int. Both conversions can fail or give null. */
  static final class Floor {
    final int number;

    Floor(int number) {
      this.number = number;
    }

    @FromSql
    static @Nullable Floor of(int number) {
      return number == 13 ? null : new Floor(Math.negateExact(-number));
    }

    /** No conversion, though Java would pick it for a box. */
    static Floor of(Number number) {
      return new Floor(-number.intValue());
    }

    @ToSql
    static @Nullable Integer numberOf(Floor floor) {
      return floor.number == 4 ? null : Math.incrementExact(floor.number) - 1;
    }
  }

  @HiveFunction(nullOn = ArithmeticException.class)
  static @Nullable Floor floorAbove(Floor floor, @Default("1") int steps) {
    return steps == 0 ? null : new Floor(floor.number + steps);
  }

  @HiveFunction
  static Floor highest(Floor floor, List<Floor> others) {
    return others.stream().reduce(floor, (a, b) -> a.number >= b.number ? a : b);
  }
}
