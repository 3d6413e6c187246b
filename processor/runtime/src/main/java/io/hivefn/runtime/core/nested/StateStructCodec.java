package io.hivefn.runtime.core.nested;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A state, or a struct in one, whose constructor runs before its fields get their values. */
public final class StateStructCodec<S> extends StructCodec<S> {

  private final boolean isGivenMade;

  /** Without a constructor, the packer fills the instance that it is given. */
  public StateStructCodec(
      Class<?> type, @Nullable Callable<S> constructor, List<Field<S, ?>> fields) {
    super(type, none -> requireNonNull(constructor).call(), fields);
    isGivenMade = constructor == null;
  }

  @Override
  public Packer<S> packer(CallContext context, String place) {
    StructPacker<S> packer =
        new StructPacker<S>(type, fields, context, place) {
          @Override
          protected S unpack(PartialReader in, @Nullable S made, boolean isFinal) {
            S struct =
                isGivenMade ? requireNonNull(made) : construct(FieldValues.of(new Object[0]));
            List<@Nullable Object> taken = new ArrayList<>(fields.size());
            for (FieldPacker<S, ?> field : fields) {
              field.unpackInto(struct, in, taken);
            }
            return struct;
          }
        };
    // Containers last, since a comparator may read the other fields.
    packer.fields.sort(Comparator.comparing(FieldPacker::isContainer));
    return packer;
  }
}
