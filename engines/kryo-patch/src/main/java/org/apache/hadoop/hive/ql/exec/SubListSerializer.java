package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.Collection;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.serializers.CollectionSerializer;

/**
 * Takes the place of Hive's nested class of this name, which reads a field of ArrayList's sub-list
 * that Java 9 removed. A sub-list comes back as an ArrayList.
 */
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
