package io.hivefn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The scalar cases as an expert writes them: constants read once, results reused, and text
 * converted the fast way.
 */
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class Careful {
  private Careful() {}

  static String decode(Object value, ObjectInspector inspector) {
    Text text = ((StringObjectInspector) inspector).getPrimitiveWritableObject(value);
    return new String(text.getBytes(), 0, text.getLength(), UTF_8);
  }

  private abstract static class Base extends GenericUDF {
    transient ObjectInspector[] inspectors;
    transient String constant;

    abstract ObjectInspector resultInspector();

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      inspectors = arguments;
      if (arguments[arguments.length - 1] instanceof ConstantObjectInspector last) {
        constant = last.getWritableConstantValue().toString();
      }
      return resultInspector();
    }

    @Override
    public String getDisplayString(String[] children) {
      return getStandardDisplayString(getClass().getSimpleName(), children);
    }
  }

  /** Adds two longs. */
  public static final class Add extends Base {
    private final transient LongWritable result = new LongWritable();

    @Override
    ObjectInspector resultInspector() {
      return PrimitiveObjectInspectorFactory.writableLongObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object a = arguments[0].get();
      Object b = arguments[1].get();
      if (a == null || b == null) {
        return null;
      }
      result.set(
          ((LongObjectInspector) inspectors[0]).get(a)
              + ((LongObjectInspector) inspectors[1]).get(b));
      return result;
    }
  }

  /** Masks a phone number. */
  public static final class Mask extends Base {
    private final transient Text result = new Text();

    @Override
    ObjectInspector resultInspector() {
      return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object phone = arguments[0].get();
      if (phone == null) {
        return null;
      }
      result.set(Generated.maskString(decode(phone, inspectors[0])).getBytes(UTF_8));
      return result;
    }
  }

  /** Looks for a constant part of a text. */
  public static final class Contains extends Base {
    private final transient BooleanWritable result = new BooleanWritable();

    @Override
    ObjectInspector resultInspector() {
      return PrimitiveObjectInspectorFactory.writableBooleanObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object text = arguments[0].get();
      if (text == null) {
        return null;
      }
      result.set(decode(text, inspectors[0]).contains(constant));
      return result;
    }
  }

  /** Gives all matches of a constant regex. */
  public static final class Regex extends Base {
    private final transient List<Text> result = new ArrayList<>();
    private transient Pattern compiled;

    @Override
    ObjectInspector resultInspector() {
      compiled = Pattern.compile(constant);
      return ObjectInspectorFactory.getStandardListObjectInspector(
          PrimitiveObjectInspectorFactory.writableStringObjectInspector);
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object text = arguments[0].get();
      if (text == null) {
        return null;
      }
      result.clear();
      for (Matcher matcher = compiled.matcher(decode(text, inspectors[0])); matcher.find(); ) {
        result.add(new Text(matcher.group(1).getBytes(UTF_8)));
      }
      return result;
    }
  }
}
