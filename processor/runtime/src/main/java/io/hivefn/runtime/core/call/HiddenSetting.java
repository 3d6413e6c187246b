package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.prepared.PreparedCodec;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A session setting. It is read like an omitted argument whose default the session gives. */
final class HiddenSetting<T> extends Hidden<T> {
  private final Parameter declared;

  HiddenSetting(Parameter declared) {
    this.declared = declared;
  }

  private Parameter asSetIn(BoundCall call) {
    String text = call.context().host().setting(declared.name);
    if (text == null) {
      if (declared.arity == Parameter.Arity.REQUIRED && !declared.nullable) {
        throw new ValueException(
            "the setting "
                + declared.name
                + " is not set. First run: SET "
                + declared.name
                + "=...");
      }
      return declared;
    }
    if (declared.nullable && text.equalsIgnoreCase("null") && !declared.codec.takesAnyText()) {
      return declared.withDefault(null);
    }
    try {
      return declared.withDefault(SettingText.parse(text, declared.codec.kind(), call.context()));
    } catch (ValueException e) {
      throw e.within(declared.place(Parameter.SETTING));
    }
  }

  @Override
  Supplier<@Nullable T> bind(BoundCall call) {
    Argument<T> argument =
        new Inputs(call, Collections.emptyList()).argument(asSetIn(call), Parameter.SETTING);
    if (declared.codec.isImmutable()) {
      T value = argument.getNullable(0);
      return () -> value;
    }
    return () -> argument.getNullable(0);
  }

  @Override
  void check(BoundCall call) {
    Parameter parameter = asSetIn(call);
    try {
      parameter.codec.check(parameter.typeOfDefault(), parameter.sourceOfDefault(), call.context());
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
    String text = call.context().host().setting(declared.name);
    return Arrays.asList(
        text, text == null ? Arrays.deepToString(new Object[] {declared.defaultValue}) : null);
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
