package io.hivefn.runtime.core.partial;

import static java.util.stream.Collectors.toSet;

import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a container of {@link ContainerKind#CUSTOM} kind looked when it was written. */
public final class CustomContainer {
  private final String place;
  private final Class<?> type;
  private final @Nullable Class<?> comparator;
  private final int contents;

  /** The hash of the contents counts only where a comparator decides their order. */
  CustomContainer(String place, Object container, int contentsHash) {
    Comparator<?> order = ContainerKind.comparatorOf(container);
    this.place = place;
    type = container.getClass();
    comparator = order == null ? null : order.getClass();
    contents = order == null ? 0 : contentsHash;
  }

  /**
   * Fails unless each container that left has its like among those that arrived.
   *
   * @param sameOrder whether the elements must be in the same order too
   */
  public static void requireArrival(
      List<CustomContainer> left, List<CustomContainer> arrived, boolean sameOrder) {
    Set<List<?>> looks = arrived.stream().map(each -> each.look(sameOrder)).collect(toSet());
    for (CustomContainer container : left) {
      if (!looks.contains(container.look(sameOrder))) {
        throw new ValueException(
            container.place
                + "this "
                + container.type.getName()
                + (container.comparator == null ? "" : " with its own comparator")
                + " would not reach another task as it is. Make it in the constructor of the class that holds it,"
                + " or make it again in fromPartial");
      }
    }
  }

  private List<?> look(boolean withOrder) {
    return Arrays.asList(place, type, comparator, withOrder ? contents : 0);
  }
}
