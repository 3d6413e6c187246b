package io.hivefn.conformance.property;

import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/** What Hive does around a function in a task. */
final class Plans {
  private Plans() {}

  /** Sends an object as a plan travels. */
  static <T> T throughKryo(T object, Class<T> type) {
    Kryo kryo = SerializationUtilities.borrowKryo();
    try (Output output = new Output(4096, -1)) {
      kryo.writeClassAndObject(output, object);
      return type.cast(kryo.readClassAndObject(new Input(output.toBytes())));
    } finally {
      SerializationUtilities.releaseKryo(kryo);
    }
  }

  /** One row of a vector, as a Writable. */
  static Object extract(ColumnVector vector, TypeInfo type, int row) throws HiveException {
    VectorExtractRow extractor = new VectorExtractRow();
    extractor.init(new TypeInfo[] {type}, new int[] {0});
    VectorizedRowBatch batch = new VectorizedRowBatch(1, 1);
    batch.cols[0] = vector;
    Object[] value = new Object[1];
    extractor.extractRow(batch, row, value);
    return value[0];
  }
}
