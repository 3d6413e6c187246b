package io.hivefn.runtime.core.mapping;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.partial.ArrayPacker;
import io.hivefn.runtime.core.partial.ContainerPacker;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Packs a state's Object, which may hold what an Object parameter can be given. */
final class ObjectPacker extends Packer<Object> {
  private final List<Class<?>> classes = new ArrayList<>();
  private final List<Packer<Object>> packers = new ArrayList<>();

  ObjectPacker(CallContext context, String place) {
    Leaves.CLASSES.forEach((codec, type) -> add(type, codec.packer(context, place)));
    add(
        Collection.class,
        new ContainerPacker<Object, Object, Object>(this, null, ArrayList::new, place));
    add(
        Map.class,
        new ContainerPacker<Object, Object, Object>(this, this, LinkedHashMap::new, place));
    add(Object[].class, new ArrayPacker<Object, Object[]>(this, Object.class));
  }

  @SuppressWarnings("unchecked") // It only gets values of its class.
  private void add(Class<?> type, Packer<?> packer) {
    classes.add(type);
    packers.add((Packer<Object>) packer);
  }

  @Override
  protected void pack(Object value, PartialWriter out) {
    for (int i = 0; i < classes.size(); i++) {
      Class<?> type = classes.get(i);
      if (type.isInterface() ? type.isInstance(value) : type == value.getClass()) {
        out.writeLong(i);
        out.write(packers.get(i), value);
        return;
      }
    }
    throw new ValueException(
        "a "
            + value.getClass().getTypeName()
            + " cannot reach another task as an Object. Declare its class, or give the state toPartial and fromPartial");
  }

  @Override
  protected Object unpack(PartialReader in, @Nullable Object made, boolean isFinal) {
    return requireNonNull(in.read(packers.get(in.readInt())));
  }
}
