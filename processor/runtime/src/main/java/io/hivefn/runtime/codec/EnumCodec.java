package io.hivefn.runtime.codec;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** An enum, as the names of its constants in any letter case. */
final class EnumCodec<E extends Enum<E>> extends ForwardingCodec<E, String> {
  private final Class<E> type;

  EnumCodec(Class<E> type) {
    super(Codecs.STRING);
    this.type = type;
  }

  @Override
  public ValueReader<E> reader(ObjectInspector inspector, Scope scope) {
    ValueReader<String> names = underlying.reader(inspector, scope);
    // Filled on first use, since that runs the enum's static initializer.
    Map<String, E> byName = new HashMap<>();
    return new Repeated<>(
        raw -> {
          String name = names.read(raw);
          return name == null ? null : find(name, byName);
        });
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
  public ValueWriter<E> writer(Scope scope) {
    return underlying.writer(scope).after(Enum::name);
  }

  @Override
  public ColumnWriter<E> columnWriter(Scope scope) {
    ColumnWriter<String> names = underlying.columnWriter(scope);
    return (cells, row, value) -> names.write(cells, row, value.name());
  }

  @Override
  public Packer<E> packer(Scope scope, String place) {
    return underlying.packer(scope, place).as(Enum::name, name -> Enum.valueOf(type, name));
  }

  @Override
  public void check(PlannedArgument argument, Scope scope) {
    checkConstant(argument);
  }

  @Override
  public boolean takesAnyText() {
    return false;
  }

  @Override
  public boolean isImmutable() {
    return true;
  }
}
