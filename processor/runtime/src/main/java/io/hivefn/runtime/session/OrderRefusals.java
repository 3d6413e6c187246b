package io.hivefn.runtime.session;

import io.hivefn.runtime.core.sql.ValueException;

/** Why an engine cannot give a stateful call its rows in order. */
public final class OrderRefusals {
  private OrderRefusals() {}

  public static ValueException because(String reason) {
    return new ValueException("it depends on the order of its rows, but " + reason);
  }

  public static ValueException filteredTooEarly() {
    return because(
        "the engine could filter them before the call, for a condition or a join that comes after"
            + " it. Store the call's rows with CREATE TABLE ... AS SELECT, and filter or join that"
            + " table");
  }
}
