package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.NO_WORDS;
import static io.hivefn.functions.chinese.WordLists.dictionary;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class IsolationTest {
  private static final List<String> ROWS =
      List.of("这家店绝绝子", "绝绝子喵汪咩", "喵汪咩喵汪咩都来了", "我叫李太白，有100多万人", "螺蛳粉和螺蛳粉丝", "我是測試字符串");

  @Test
  void resultsDoNotDependOnOrderThreadsOrOtherDictionaries() throws Exception {
    List<Callable<List<String>>> calls = new ArrayList<>();
    List<List<String>> expected = new ArrayList<>();
    for (UserDictionary words : List.of(NO_WORDS, dictionary("绝绝子"), dictionary("汪咩\n店绝"))) {
      for (Segmenter segmenter : Segmenter.values()) {
        for (String row : ROWS) {
          calls.add(() -> segmenter.cut(row, words));
          expected.add(segmenter.cut(row, words));
        }
      }
    }
    int[] order = new Random(1).ints(5000, 0, calls.size()).toArray();
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      List<Future<List<String>>> results = new ArrayList<>();
      for (int call : order) {
        results.add(threads.submit(calls.get(call)));
      }
      for (int i = 0; i < order.length; i++) {
        assertThat(results.get(i).get()).isEqualTo(expected.get(order[i]));
      }
    } finally {
      threads.shutdownNow();
    }
  }

  @Test
  void aHundredReloadsLeaveNothingBehind() {
    List<WeakReference<Object>> loaded = new ArrayList<>();
    for (int reload = 0; reload < 100; reload++) {
      loaded.add(useOnce("tag" + reload));
    }
    System.gc();
    assertThat(loaded).allMatch(reference -> reference.refersTo(null));
  }

  /** The tag is the innermost part of a dictionary, so it lives if any part that holds it does. */
  private static WeakReference<Object> useOnce(String tag) {
    UserDictionary words = dictionary("绝绝子\t" + tag);
    for (Segmenter segmenter : Segmenter.values()) {
      assertThat(segmenter.cut("绝绝子", words)).contains("绝绝子");
    }
    String storedTag = ChineseText.ansjTerms("绝绝子", words).findFirst().orElseThrow().pos;
    assertThat(storedTag).isEqualTo(tag);
    return new WeakReference<>(storedTag);
  }
}
