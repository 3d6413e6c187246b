package io.hivefn.functions.chinese;

import io.hivefn.functions.files.JarFiles;
import java.io.IOException;
import java.lang.ref.SoftReference;

/**
 * A table from the jar, which is slow to load. So it stays for the JVM's later tasks, unless memory
 * gets short.
 */
final class KeptTable<V> {
  /** Puts one line of a file into the table. */
  interface LineReader<V> {
    void read(String line, PhraseTable<V> table);
  }

  private final LineReader<V> reader;
  private final String[] files;
  private SoftReference<PhraseTable<V>> kept = new SoftReference<>(null);

  KeptTable(LineReader<V> reader, String... files) {
    this.reader = reader;
    this.files = files;
  }

  synchronized PhraseTable<V> get() throws IOException {
    PhraseTable<V> table = kept.get();
    if (table == null) {
      table = new PhraseTable<>();
      for (String file : files) {
        for (String line : JarFiles.linesOf(file)) {
          reader.read(line, table);
        }
      }
      kept = new SoftReference<>(table);
    }
    return table;
  }
}
