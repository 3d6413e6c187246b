package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.Collection;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.serializers.CollectionSerializer;

/** First on the class path, so that the original, which only works up to Java 8, never loads. */
@SuppressWarnings("rawtypes") // As Kryo declares them.
final class SerializationUtilities$ArrayListSubListSerializer extends CollectionSerializer {
  @Override
  protected Collection create(Kryo kryo, Input input, Class<Collection> type) {
    return new ArrayList<>();
  }

  @Override
  protected Collection createCopy(Kryo kryo, Collection original) {
    return new ArrayList<>();
  }
}
