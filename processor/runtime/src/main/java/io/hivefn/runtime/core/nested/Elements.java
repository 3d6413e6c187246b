package io.hivefn.runtime.core.nested;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads an array's elements, or a map's keys or values. It leaves their conversion for later where
 * the source can copy them, until the method turns out to ask for most of them. Without that turn,
 * a query that reads all strings of each array takes a fifth longer.
 */
final class Elements<E> {
  /** So that the first rows alone do not decide. */
  private static final int SPARE_CONVERSIONS = 64;

  private final ValueReader<E> reader;
  private final int part;
  private final String place;

  /** By how many conversions slices have been worth it; once negative, there are no more. */
  private long credit;

  private @Nullable Slice<E> last;

  /** The place is what an error puts before an element's number. */
  Elements(Codec<E> codec, SqlType container, int part, String place, CallContext context) {
    reader = codec.reader(container.parts().get(part), context);
    this.part = part;
    this.place = place;
    credit = codec.isImmutable() && reader.isPlain() ? SPARE_CONVERSIONS : -1;
  }

  /** Of a container that is open: a {@link Slice}, or else a new list that may be changed. */
  @SuppressWarnings("NullAway") // Nothing can be put into a slice.
  List<@Nullable E> read(Source container, int first, int size) {
    if (last != null) {
      credit += last.size() - 2L * last.conversions;
      last = null;
    }
    Source source = container.part(part);
    // A list that repeats will serve many rows.
    Source copy = credit >= 0 && container.repeatId() == 0 ? source.copy(first, size) : null;
    if (copy == null) {
      return converted(source, first, size);
    }
    last = new Slice<>(reader, copy, size);
    return last;
  }

  private List<@Nullable E> converted(Source source, int first, int size) {
    List<@Nullable E> values = new ArrayList<>(size);
    try {
      for (int at = first; at < first + size; at++) {
        values.add(reader.readNullable(source, at));
      }
    } catch (ValueException e) {
      throw e.within(place + (values.size() + 1));
    }
    return values;
  }
}
