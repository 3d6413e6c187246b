package io.hivefn.conformance.kit;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;

/** Hand-written classes to compare the fixtures with. */
@SuppressWarnings({"deprecation", "UnusedMethod"}) // As old classes are.
public final class OldClasses {
  private OldClasses() {}

  /** The same as twice. */
  public static final class Twice extends org.apache.hadoop.hive.ql.exec.UDF {
    public Integer evaluate(Integer value) {
      return value == null ? null : value + value;
    }
  }

  /** It fails where twice overflows. */
  public static final class ExactTwice extends org.apache.hadoop.hive.ql.exec.UDF {
    public Integer evaluate(Integer value) {
      return value == null ? null : Math.addExact(value, value);
    }
  }

  /** Its result has another type. */
  public static final class WideTwice extends org.apache.hadoop.hive.ql.exec.UDF {
    public Long evaluate(Integer value) {
      return value == null ? null : (long) (value + value);
    }
  }

  /** As failing does, it never gives a value. */
  public static final class Failing extends org.apache.hadoop.hive.ql.exec.UDF {
    public Integer evaluate(String text) {
      return text == null ? null : Integer.valueOf("no number");
    }
  }

  /** The same as twice, but it does not come back from the largest int. */
  public static final class EndlessTwice extends org.apache.hadoop.hive.ql.exec.UDF {
    public Integer evaluate(Integer value) throws InterruptedException {
      while (value != null && value == Integer.MAX_VALUE) {
        Thread.sleep(1000);
      }
      return value == null ? null : value + value;
    }
  }

  /** The same as wrap, for a constant alone. */
  public static final class ConstantWrap extends GenericUDF {
    private String text;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
      if (!(arguments[0] instanceof ConstantObjectInspector constant)) {
        throw new UDFArgumentException("It takes a constant");
      }
      text = "[" + constant.getWritableConstantValue() + "]";
      return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) {
      return text;
    }

    @Override
    public String getDisplayString(String[] arguments) {
      return "constant_wrap";
    }
  }

  /** The same as balance for one argument, but that NULL repeats the total. */
  @org.apache.hadoop.hive.ql.udf.UDFType(stateful = true)
  public static final class Balance extends org.apache.hadoop.hive.ql.exec.UDF {
    private long total;

    public long evaluate(Long value) {
      total = Math.addExact(total, value == null ? 0 : value);
      return total;
    }
  }

  /** It fails where my_sum overflows, be that in a row or in a merge. */
  public static final class ExactSum extends org.apache.hadoop.hive.ql.exec.UDAF {
    /** Hive finds it by its interface. */
    public static final class Evaluator implements org.apache.hadoop.hive.ql.exec.UDAFEvaluator {
      private Long total;

      @Override
      public void init() {
        total = null;
      }

      public boolean iterate(Long value) {
        if (value != null) {
          total = total == null ? value : Math.addExact(total, value);
        }
        return true;
      }

      public Long terminatePartial() {
        return total;
      }

      public boolean merge(Long other) {
        return iterate(other);
      }

      public Long terminate() {
        return total;
      }
    }
  }

  /** The same as pairs, but it fails on NULL. */
  public static final class Pairs extends GenericUDTF {
    private transient StringObjectInspector input;

    @Override
    public StructObjectInspector initialize(ObjectInspector[] arguments) {
      input = (StringObjectInspector) arguments[0];
      ObjectInspector text = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          List.of("key", "value"), List.of(text, text));
    }

    @Override
    public void process(Object[] arguments) throws HiveException {
      for (String pair : input.getPrimitiveJavaObject(arguments[0]).split(",", -1)) {
        int sign = pair.indexOf('=');
        if (!pair.isEmpty()) {
          forward(
              sign < 0
                  ? new Object[] {pair, null}
                  : new Object[] {pair.substring(0, sign), pair.substring(sign + 1)});
        }
      }
    }

    @Override
    public void close() {}
  }
}
