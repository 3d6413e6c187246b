package io.hivefn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;

/** A table function that splits words, as an expert writes it. */
@SuppressWarnings({"deprecation", "NullAway.Init"}) // The form that every engine calls, and first.
public final class CarefulWords extends GenericUDTF {
  private final transient Text word = new Text();
  private final transient Object[] output = {word};
  private transient ObjectInspector input;

  @Override
  public StructObjectInspector initialize(ObjectInspector[] arguments) {
    input = arguments[0];
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        List.of("col"), List.of(PrimitiveObjectInspectorFactory.writableStringObjectInspector));
  }

  @Override
  public void process(Object[] row) throws HiveException {
    if (row[0] != null) {
      for (String each : Careful.decode(row[0], input).split(" ", -1)) {
        word.set(each.getBytes(UTF_8));
        forward(output);
      }
    }
  }

  @Override
  public void close() {}
}
