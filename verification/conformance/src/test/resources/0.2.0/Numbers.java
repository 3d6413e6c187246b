package shop;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.ArrayList;
import java.util.List;

class Numbers {
  @HiveFunction(aliases = "less_two")
  @Example(sql = "minus_two(4)", result = "2")
  static long minusTwo(long x) {
    return x - 2;
  }

  @HiveFunction
  static void addKept(Kept kept, long x) {
    kept.values.add(x);
  }

  static class Kept {
    List<Long> values = new ArrayList<>();

    void merge(Kept other) {
      values.addAll(other.values);
    }

    long result() {
      return values.stream().mapToLong(Long::longValue).sum();
    }
  }
}
