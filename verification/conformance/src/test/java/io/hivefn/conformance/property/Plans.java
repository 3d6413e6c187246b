package io.hivefn.conformance.property;

import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/** Sends an object as a plan travels to a task. */
final class Plans {
  private Plans() {}

  static <T> T throughKryo(T object, Class<T> type) {
    Kryo kryo = SerializationUtilities.borrowKryo();
    try (Output output = new Output(4096, -1)) {
      kryo.writeClassAndObject(output, object);
      return type.cast(kryo.readClassAndObject(new Input(output.toBytes())));
    } finally {
      SerializationUtilities.releaseKryo(kryo);
    }
  }
}
