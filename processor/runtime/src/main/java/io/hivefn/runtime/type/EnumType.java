package io.hivefn.runtime.type;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** An enum, as the names of its constants in any letter case. */
final class EnumType<E extends Enum<E>> extends ForwardingType<E, String> {
  private final Class<E> type;

  /** Filled on first use, since that runs the enum's static initializer. */
  private final Map<String, E> byName = new HashMap<>();

  EnumType(Class<E> type) {
    super(Types.STRING);
    this.type = type;
  }

  @Override
  public ValueReader<E> reader(ObjectInspector inspector, Scope scope) {
    ValueReader<String> names = new Repeated<>(underlying.reader(inspector, scope));
    return raw -> {
      String name = names.read(raw);
      return name == null ? null : find(name);
    };
  }

  private E find(String name) {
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
  public Packer<E> packer(Scope scope, String place) {
    return underlying.packer(scope, place).as(Enum::name, this::find);
  }

  @Override
  public void check(ObjectInspector argument, Scope scope) {
    checkConstant(argument, scope);
  }
}
