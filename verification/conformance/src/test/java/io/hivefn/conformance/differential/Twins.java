package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.joining;

import io.hivefn.conformance.support.RunningEngine;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTFExplode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The oracle: a hand-written twin of each fixture that the grammar calls, named like it. */
public final class Twins {
  static final String PREFIX = "twin_";

  private Twins() {}

  static void register(RunningEngine engine) {
    for (Class<?> twin :
        Stream.of(Twins.class, FeatureTwins.class)
            .flatMap(holder -> Arrays.stream(holder.getClasses()))
            .toList()) {
      register(engine, twin.getSimpleName().replaceAll("(?<=.)[A-Z]", "_$0"), twin);
    }
    register(engine, "each_of", GenericUDTFExplode.class);
  }

  private static void register(RunningEngine engine, String name, Class<?> twin) {
    engine.run(
        "CREATE TEMPORARY FUNCTION %s%s AS '%s'"
            .formatted(PREFIX, name.toLowerCase(Locale.ROOT), twin.getName()));
  }

  public static final class AddUp extends ScalarTwin {
    public AddUp() {
      super("bigint");
    }

    @Override
    Object result() {
      return whole(0) + valuesFrom(1).mapToLong(Long.class::cast).findFirst().orElse(1);
    }
  }

  @UDFType(deterministic = false)
  public static final class Unsure extends ScalarTwin {
    public Unsure() {
      super("bigint");
    }

    @Override
    Object result() {
      return whole(0) - 1;
    }
  }

  public static final class SumAll extends ScalarTwin {
    public SumAll() {
      super("bigint");
    }

    @Override
    Object result() {
      return valuesFrom(0).mapToLong(Long.class::cast).sum();
    }
  }

  public static final class Twice extends ScalarTwin {
    public Twice() {
      super("int");
    }

    @Override
    Object result() {
      return 2 * whole(0);
    }
  }

  public static final class Half extends ScalarTwin {
    public Half() {
      super("double");
    }

    @Override
    Object result() {
      return real(0) / 2;
    }
  }

  public static final class Scaled extends ScalarTwin {
    public Scaled() {
      super("float");
    }

    @Override
    Object result() {
      return (float) real(0) * (float) real(1);
    }
  }

  public static final class Narrow extends ScalarTwin {
    public Narrow() {
      super("smallint", "tinyint,(tinyint|smallint|void),.*");
    }

    @Override
    Object result() {
      return (whole(0) + whole(1)) * (value(2).equals(true) ? -1 : 1);
    }
  }

  public static final class Wrap extends ScalarTwin {
    public Wrap() {
      super("string");
    }

    @Override
    Object result() {
      return "[" + text(0) + "]";
    }
  }

  public static final class Joined extends ScalarTwin {
    public Joined() {
      super("string");
    }

    @Override
    Object result() {
      return text(0) + text(1);
    }
  }

  public static final class FirstLetter extends ScalarTwin {
    public FirstLetter() {
      super("string");
    }

    @Override
    Object result() {
      return text(0).isEmpty() ? null : Character.toString(text(0).codePointAt(0));
    }
  }

  public static final class Opposite extends ScalarTwin {
    public Opposite() {
      super("string");
    }

    @Override
    Object result() {
      return text(0).equals("dark") ? "LIGHT" : "DARK";
    }
  }

  public static final class Padded extends ScalarTwin {
    public Padded() {
      super("string", ".*,tinyint");
    }

    @Override
    Object result() {
      return String.format(Locale.ROOT, "%0" + (Math.abs(whole(1)) + 1) + "d", whole(0));
    }
  }

  public static final class OrElse extends ScalarTwin {
    public OrElse() {
      super("string");
    }

    @Override
    Object result() {
      return value(0) != null ? value(0) : value(1) == null ? "null" : real(1);
    }

    @Override
    boolean takesNull() {
      return true;
    }
  }

  public static final class JoinAll extends ScalarTwin {
    public JoinAll() {
      super("string");
    }

    @Override
    Object result() {
      return valuesFrom(1)
          .map(part -> part == null ? "null" : TwinValues.text(part))
          .collect(joining(text(0)));
    }

    @Override
    boolean takesNull() {
      return true;
    }
  }

  public static final class NumberOf extends ScalarTwin {
    public NumberOf() {
      super("int");
    }

    @Override
    Object result() {
      try {
        return Integer.valueOf(text(0));
      } catch (NumberFormatException noNumber) {
        return null;
      }
    }
  }

  public static final class Finds extends ScalarTwin {
    public Finds() {
      super("boolean");
    }

    @Override
    Object result() {
      return Pattern.compile(text(1)).matcher(text(0)).find();
    }
  }

  public static final class IsEven extends ScalarTwin {
    public IsEven() {
      super("boolean");
    }

    @Override
    Object result() {
      return whole(0) < 0 ? null : whole(0) % 2 == 0;
    }
  }

  public static final class ByteLen extends ScalarTwin {
    public ByteLen() {
      super("int");
    }

    @Override
    Object result() {
      return ((byte[]) value(0)).length;
    }
  }

  public static final class Bumped extends ScalarTwin {
    public Bumped() {
      super("binary");
    }

    @Override
    Object result() {
      byte[] bytes = ((byte[]) value(0)).clone();
      IntStream.range(0, bytes.length).forEach(i -> bytes[i]++);
      return bytes;
    }
  }

  public static final class PlusCent extends ScalarTwin {
    public PlusCent() {
      super("decimal(12,2)");
    }

    @Override
    Object result() {
      return new BigDecimal(text(0)).add(new BigDecimal("0.01"));
    }
  }

  public static final class Gap extends ScalarTwin {
    public Gap() {
      super("decimal(12,2)");
    }

    @Override
    Object result() {
      return new BigDecimal(text(1)).subtract(new BigDecimal(text(0)));
    }
  }

  public static final class NextDayOf extends ScalarTwin {
    public NextDayOf() {
      super("date");
    }

    @Override
    Object result() {
      return LocalDate.parse(text(0)).plusDays(1);
    }
  }

  public static final class NextHour extends ScalarTwin {
    public NextHour() {
      super("timestamp");
    }

    @Override
    Object result() {
      return java.sql.Timestamp.valueOf(
          java.sql.Timestamp.valueOf(text(0).length() == 10 ? text(0) + " 00:00:00" : text(0))
              .toLocalDateTime()
              .plusHours(1));
    }
  }

  public static final class Pieces extends ScalarTwin {
    public Pieces() {
      super("array<string>");
    }

    @Override
    Object result() {
      return text(0).codePoints().mapToObj(c -> c == ' ' ? null : Character.toString(c)).toList();
    }
  }

  public static final class UpTo extends ScalarTwin {
    public UpTo() {
      super("array<bigint>", "tinyint|void");
    }

    @Override
    Object result() {
      return LongStream.rangeClosed(1, whole(0)).boxed().toList();
    }
  }

  public static final class Same extends ScalarTwin {
    public Same() {
      super("T");
    }

    @Override
    Object result() {
      return value(0);
    }
  }

  public static final class Largest extends ScalarTwin {
    public Largest() {
      super("T");
    }

    @Override
    String resultType(ObjectInspector[] arguments) {
      return arguments[0].getTypeName().startsWith("decimal") ? "decimal(30,2)" : "T";
    }

    @Override
    Object result() {
      return valuesFrom(0).max(TwinValues::compare).orElseThrow();
    }
  }

  public static final class FirstN extends ScalarTwin {
    public FirstN() {
      super("T");
    }

    @Override
    Object result() {
      return list(0).stream().limit(whole(1)).toList();
    }
  }

  public static final class Has extends ScalarTwin {
    public Has() {
      super("boolean");
    }

    @Override
    Object result() {
      return list(0).stream().anyMatch(value(1)::equals);
    }
  }

  public static final class Moved extends ScalarTwin {
    public Moved() {
      super("struct<x:int,label_text:string>");
    }

    @Override
    Object result() {
      return Arrays.asList((Long) list(0).get(0) + 1, list(0).get(1));
    }
  }

  public static final class MapOf extends ScalarTwin {
    public MapOf() {
      super("map<string,bigint>");
    }

    @Override
    Object result() {
      return Collections.singletonMap(value(0), value(1));
    }
  }

  public static final class ValueAt extends ScalarTwin {
    public ValueAt() {
      super("bigint");
    }

    @Override
    Object result() {
      return ((Map<?, ?>) value(0)).get(value(1));
    }
  }

  public static final class MySum extends AggregateTwin {
    @Override
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
      return new Adding();
    }

    public static final class Adding extends Evaluator {
      public Adding() {
        super("bigint");
      }

      @Override
      Object result(List<Object> values) {
        return values.isEmpty() ? null : values.stream().mapToLong(Long.class::cast).sum();
      }
    }
  }

  public static final class Smallest extends AggregateTwin {
    @Override
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
      return new Sorting();
    }

    public static final class Sorting extends Evaluator {
      public Sorting() {
        super("array<T>");
      }

      @Override
      Object result(List<Object> values) {
        return values.stream().sorted(TwinValues::compare).limit(2).toList();
      }
    }
  }
}
