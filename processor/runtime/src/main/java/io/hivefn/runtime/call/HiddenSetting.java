package io.hivefn.runtime.call;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.prepared.PreparedCodec;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A session setting. It is read like an omitted argument whose default the session gives. */
final class HiddenSetting<T> extends Hidden<T> {
  private static final Object[] NO_ROW = {};

  private final Parameter declared;

  HiddenSetting(Parameter declared) {
    this.declared = declared;
  }

  private Parameter asSetIn(BoundCall call) {
    String text = call.scope().session().setting(declared.name);
    if (text == null) {
      if (declared.arity == Parameter.Arity.REQUIRED && !declared.isNullable()) {
        throw new ValueException(
            "the setting "
                + declared.name
                + " is not set. First run: SET "
                + declared.name
                + "=...");
      }
      return declared;
    }
    if (declared.isNullable() && text.equalsIgnoreCase("null") && !declared.codec.takesAnyText()) {
      return declared.withDefault(null);
    }
    try {
      return declared.withDefault(SettingText.parse(text, declared.codec.kind()));
    } catch (ValueException e) {
      throw e.within(declared.place(Parameter.SETTING));
    }
  }

  @Override
  Supplier<@Nullable T> bind(BoundCall call) {
    Argument<T> argument = call.inputs().argument(asSetIn(call), Parameter.SETTING, null);
    if (declared.codec.isImmutable()) {
      T value = argument.readNullable(argument.fetch(NO_ROW));
      return () -> value;
    }
    return () -> argument.readNullable(argument.fetch(NO_ROW));
  }

  @Override
  void check(BoundCall call) {
    Parameter parameter = asSetIn(call);
    try {
      parameter.codec.check(
          new Constant(parameter.inspectorOfDefault(), parameter.defaultValue(), call.scope()),
          call.scope());
    } catch (ValueException e) {
      throw e.within(parameter.place(Parameter.SETTING));
    }
    if (!(parameter.codec instanceof PreparedCodec)) {
      Object unused = bind(call).get();
    }
  }

  @Override
  Object key(BoundCall call) {
    // Functions that share a loader may have different defaults for one key.
    String text = call.scope().session().setting(declared.name);
    return Arrays.asList(
        text, text == null ? Arrays.deepToString(new Object[] {declared.defaultValue()}) : null);
  }

  @Override
  boolean needsUser() {
    return declared.needsUser();
  }

  @Override
  Stream<String> keys() {
    return Stream.of(declared.name);
  }
}
