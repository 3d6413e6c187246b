import java.util.Locale;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;

/** The starter's my_hello, written by hand. */
@Description(name = "my_hello", value = "_FUNC_(name) - Greets someone.")
public final class HandWrittenHello extends GenericUDF {
  private transient StringObjectInspector input;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 1 || !(arguments[0] instanceof StringObjectInspector)) {
      throw new UDFArgumentException("my_hello takes one string");
    }
    input = (StringObjectInspector) arguments[0];
    return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    String name = input.getPrimitiveJavaObject(arguments[0].get());
    return name == null ? null : new Text("HelloWord:" + name.toLowerCase(Locale.ROOT));
  }

  @Override
  public String getDisplayString(String[] children) {
    return "my_hello(" + children[0] + ")";
  }
}
