package io.hivefn.functions.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import org.ansj.splitWord.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SegmenterLoaderTest {
  private static final String DICTIONARY = "core.dic";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "org.ansj.library.DATDictionary",
        "io.hivefn.functions.chinese.WordCosts",
        "org.wltea.analyzer.dic.Dictionary"
      })
  void theClassesThatHoldTablesAreCopied(String name) throws ClassNotFoundException {
    ClassLoader loader = new SegmenterLoader(getClass().getClassLoader());
    assertThat(loader.loadClass(name).getClassLoader()).isSameAs(loader);
  }

  @Test
  void aSessionThatEndsDoesNotCutAnothersReadingShort() throws IOException {
    try (URLClassLoader session = sessionWithAnsj();
        InputStream reading = new SegmenterLoader(session).getResourceAsStream(DICTIONARY)) {
      int length;
      try (URLClassLoader other = sessionWithAnsj()) {
        length = other.getResourceAsStream(DICTIONARY).readAllBytes().length;
      }
      assertThat(reading.readAllBytes().length).isEqualTo(length);
    }
  }

  @Test
  void theRunningSessionStandsInForOneThatHasEnded() throws Exception {
    URLClassLoader ended = sessionWithAnsj();
    ended.close();
    ClassLoader loader = new SegmenterLoader(ended);
    assertThat(loader.loadClass(Analysis.class.getName()).getClassLoader()).isSameAs(loader);
  }

  private static URLClassLoader sessionWithAnsj() {
    URL jar = Analysis.class.getProtectionDomain().getCodeSource().getLocation();
    return new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader());
  }
}
