package io.hivefn.processor.model;

import java.util.stream.Stream;

/** A parameter that SQL does not see, and that the runtime supplies. */
public abstract class HiddenParameter extends Parameter {
  /** One case for each annotation that hides a parameter. */
  public interface Role<R> {
    R visitState(StateParameter parameter);

    R visitPrepared(PreparedParameter parameter);

    R visitTypeOf(TypeOfParameter parameter);

    R visitSetting(SettingParameter parameter);

    R visitCounter(CounterParameter parameter);

    R visitTaskId(TaskIdParameter parameter);
  }

  HiddenParameter() {}

  public abstract <R> R acceptRole(Role<R> visitor);

  @Override
  public final <R> R accept(Visitor<R> visitor) {
    return visitor.visitHidden(this);
  }

  @Override
  public final Stream<HiddenParameter> ifHidden() {
    return Stream.of(this);
  }
}
