package team;

import io.hivefn.Example;
import io.hivefn.HiveFunction;

class Numbers {
  @HiveFunction(aliases = "pred")
  @Example(sql = "minus_one(3)", result = "2")
  static long minusOne(long x) {
    return x - 1;
  }

  @HiveFunction
  static void addAll(Total total, long x) {
    total.sum += x;
  }

  static class Total {
    long sum;

    void merge(Total other) {
      sum += other.sum;
    }

    long result() {
      return sum;
    }
  }
}
