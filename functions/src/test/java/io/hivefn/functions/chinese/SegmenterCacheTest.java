package io.hivefn.functions.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nlpcn.commons.lang.tire.domain.Forest;

class SegmenterCacheTest {
  private static final String POET = "我叫李太白";

  @Test
  void theSegmentersLiveAsLongAsAWordListAndThenComeBack(@TempDir Path folder) throws Exception {
    ChildJvm.run(
        folder,
        folder,
        // As when memory is short, a collection clears what was not used since the one before.
        "-XX:SoftRefLRUPolicyMSPerMB=0",
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        Child.class.getName());
  }

  @Test
  void aClosedSessionsSegmentersGoWhileMemoryIsPlentiful() throws Exception {
    URLClassLoader session = openSession();
    WeakReference<ClassLoader> loader = new WeakReference<>(loaderOf(dictionaryIn(session)));
    Thread.sleep(2 * SessionWatch.POLL_MILLIS);
    System.gc();
    assertThat(loader.refersTo(null)).as("gone while the session is open").isFalse();

    session.close();
    for (int tries = 0; tries < 60 && !loader.refersTo(null); tries++) {
      Thread.sleep(250);
      System.gc();
    }
    assertThat(loader.refersTo(null)).as("gone after the session").isTrue();
    assertThat(dictionaryIn(session)).as("for a later session's task").isNotNull();
  }

  @Test
  void aQueryThatOutlivesTheSessionKeepsItsSegmenters() throws Exception {
    URLClassLoader session = openSession();
    Object held = dictionaryIn(session);
    session.close();
    Thread.sleep(2 * SessionWatch.POLL_MILLIS);
    System.gc();
    assertThat(loaderOf(dictionaryIn(session))).isSameAs(loaderOf(held));
  }

  private static URLClassLoader openSession() {
    URL[] library = {locationOf(ChineseText.class), locationOf(Forest.class)};
    return new URLClassLoader(library, ClassLoader.getPlatformClassLoader());
  }

  private static Object dictionaryIn(ClassLoader session) throws ReflectiveOperationException {
    return session
        .loadClass(ChineseText.class.getName())
        .getMethod("readDictionary", InputStream.class)
        .invoke(null, (Object) null);
  }

  private static ClassLoader loaderOf(Object value) {
    return value.getClass().getClassLoader();
  }

  private static URL locationOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  static final class Child {
    static UserDictionary held;

    private Child() {}

    public static void main(String[] args) throws Exception {
      held = ChineseText.readDictionary(null);
      WeakReference<ClassLoader> loader = new WeakReference<>(loaderOf(held));
      List<Object> results = callEverything();

      collect();
      assertThat(loaderOf(SegmenterCache.get())).isSameAs(loader.get());

      held = null;
      collect();
      assertThat(loader.get()).isNull();
      assertThat(callEverything()).usingRecursiveComparison().isEqualTo(results);
    }

    private static List<Object> callEverything() throws IOException {
      UserDictionary words = ChineseText.readDictionary(null);
      StopWords stopWords = ChineseText.readStopWords(null);
      return List.of(
          ChineseText.ansjSeg(POET, true, words, stopWords, AnsjMode.NLP),
          ChineseText.ikSeg(POET, true, words, stopWords, IkMode.SMART),
          ChineseText.ansjTerms(POET, words).toList(),
          ChineseText.ansjKeywords(POET, 1));
    }

    private static void collect() throws InterruptedException {
      for (int round = 0; round < 3; round++) {
        Thread.sleep(10); // A soft reference's age counts in milliseconds.
        System.gc();
      }
    }
  }
}
