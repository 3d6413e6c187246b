package io.hivefn.runtime.core.mapping;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.WrapperCodec;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An enum, as the names of its constants in any letter case. */
final class EnumCodec<E extends Enum<E>> extends WrapperCodec<E, String> {
  private final Class<E> type;

  EnumCodec(Class<E> type) {
    super(Codecs.STRING, name -> Enum.valueOf(type, name), Enum::name);
    this.type = type;
  }

  @Override
  public ValueReader<E> reader(SqlType given, CallContext context) {
    // Filled on first use, since that runs the enum's static initializer.
    Map<String, E> byName = new HashMap<>();
    return underlying.reader(given, context).then(name -> find(name, byName));
  }

  private E find(String name, Map<String, E> byName) {
    if (byName.isEmpty()) {
      for (E constant : type.getEnumConstants()) {
        byName.put(constant.name(), constant);
        byName.putIfAbsent(constant.name().toLowerCase(Locale.ROOT), constant);
      }
    }
    E found = byName.get(name);
    if (found == null) {
      found = byName.get(name.toLowerCase(Locale.ROOT));
    }
    if (found == null) {
      String valid = Arrays.stream(type.getEnumConstants()).map(Enum::name).collect(joining(", "));
      throw new ValueException("'" + name + "' is not one of " + valid);
    }
    return found;
  }

  @Override
  public void check(SqlType given, @Nullable Source constant, CallContext context) {
    valueOf(given, constant, context);
  }

  @Override
  public boolean takesAnyText() {
    return false;
  }
}
