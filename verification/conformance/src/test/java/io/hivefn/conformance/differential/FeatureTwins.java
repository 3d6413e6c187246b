package io.hivefn.conformance.differential;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The twins of the fixtures with state, options, computed types and the user's own types. */
public final class FeatureTwins {
  private FeatureTwins() {}

  @UDFType(stateful = true)
  public static final class RunningSum extends ScalarTwin {
    private transient long sum;

    public RunningSum() {
      super("bigint");
    }

    @Override
    Object result() {
      sum += whole(0);
      return sum;
    }

    @Override
    public void close() {
      sum = 0;
    }
  }

  public static final class Itself extends ScalarTwin {
    public Itself() {
      super("T");
    }

    @Override
    Object result() {
      return value(0);
    }
  }

  public static final class AsType extends ScalarTwin {
    public AsType() {
      super("array<bigint>");
    }

    @Override
    Object result() {
      return value(0);
    }
  }

  public static final class Spelled extends ScalarTwin {
    public Spelled() {
      super("string");
    }

    @Override
    boolean takesNull() {
      return true;
    }

    @Override
    Object result() {
      return typeName(0);
    }
  }

  /** Like ours, it refuses the type that Spark 3 gives every decimal. */
  public static final class Magnitude extends ScalarTwin {
    public Magnitude() {
      super("T", "decimal(?!\\(38,18).*");
    }

    @Override
    Object result() {
      return ((BigDecimal) value(0)).abs();
    }
  }

  public static final class EitherOf extends ScalarTwin {
    public EitherOf() {
      super("T");
    }

    @Override
    String resultType(ObjectInspector[] arguments) {
      return arguments[arguments[1].getTypeName().equals("void") ? 2 : 1].getTypeName();
    }

    @Override
    boolean takesNull() {
      return true;
    }

    @Override
    Object result() {
      return value(value(0) != null ? 1 : 2);
    }
  }

  public static final class LooseSum extends ScalarTwin {
    public LooseSum() {
      super("bigint");
    }

    @Override
    Object result() {
      String number = text(0).trim();
      return number.matches("[-+]?[0-9]+") ? Long.parseLong(number) + whole(1) : null;
    }
  }

  public static final class Boosted extends ScalarTwin {
    public Boosted() {
      super("bigint");
    }

    @Override
    Object result() {
      return whole(0) * 3;
    }

    /**
     * Not folded, like any call that reads a setting. Hive 2.3 keeps a constant key in a ROLLUP's
     * totals.
     */
    @Override
    public String[] getRequiredFiles() {
      return new String[0];
    }
  }

  public static final class Clamped extends ScalarTwin {
    public Clamped() {
      super("bigint");
    }

    @Override
    Object result() {
      return Math.max(0, whole(0));
    }
  }

  public static final class Framed extends ScalarTwin {
    public Framed() {
      super("string");
    }

    @Override
    boolean takesNull() {
      return true;
    }

    @Override
    Object result() {
      return value(0) == null ? null : "|" + text(0) + "|" + (value(1) == null ? "" : whole(1));
    }
  }

  public static final class WithBit extends ScalarTwin {
    public WithBit() {
      super("binary");
    }

    @Override
    Object result() {
      BitSet bits = BitSet.valueOf((byte[]) value(0));
      bits.set(Math.floorMod((int) whole(1), 16));
      return bits.toByteArray();
    }
  }

  public static final class Mirrored extends ScalarTwin {
    public Mirrored() {
      super("struct<x:int,label_text:string>");
    }

    @Override
    Object result() {
      return Arrays.asList(-(Long) list(0).get(0), list(0).get(1));
    }
  }

  /** For k = 3. */
  public static final class LeastK extends AggregateTwin {
    @Override
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
      return new Sorting();
    }

    public static final class Sorting extends Evaluator {
      public Sorting() {
        super("array<bigint>");
      }

      @Override
      Object result(List<Object> values) {
        return Stream.concat(Stream.of(3L), values.stream().sorted(TwinValues::compare).limit(3))
            .toList();
      }
    }
  }
}
