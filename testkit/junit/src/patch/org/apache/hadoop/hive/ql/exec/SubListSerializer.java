package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.Collection;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.serializers.CollectionSerializer;

/** Takes the place of the class in Hive 2 and 3, which only works up to Java 8. */
@SuppressWarnings("rawtypes") // As their Kryo declares them.
final class SerializationUtilities$ArrayListSubListSerializer extends CollectionSerializer {
  /**
   * Overrides in their Kryo; that of Hive 4, which this compiles against, has a further parameter.
   */
  @SuppressWarnings("ProtectedMembersInFinalClass")
  protected Collection create(Kryo kryo, Input input, Class<Collection> type) {
    return new ArrayList<>();
  }

  @Override
  protected Collection createCopy(Kryo kryo, Collection original) {
    return new ArrayList<>();
  }
}
