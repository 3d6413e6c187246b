package io.hivefn.functions.chinese;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Word lists for tests, read as a user's files are. */
final class WordLists {
  static final UserDictionary NO_WORDS = dictionary("");

  private WordLists() {}

  static UserDictionary dictionary(String content) {
    return dictionary(content.getBytes(UTF_8));
  }

  static UserDictionary dictionary(byte[] content) {
    try {
      return ChineseText.readDictionary(new ByteArrayInputStream(content));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static StopWords stopWords(String content) throws IOException {
    return ChineseText.readStopWords(new ByteArrayInputStream(content.getBytes(UTF_8)));
  }
}
