package io.hivefn.processor.emit.output;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import io.hivefn.processor.emit.help.Index;
import io.hivefn.processor.model.Options;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** The files that list all functions of a jar: the scripts and the index. */
public final class Listings {
  /** The options of a module's build, which a merged jar's scripts are made with too. */
  public static final String OPTIONS = CatalogFile.FOLDER + "options.properties";

  private Listings() {}

  /** From each file's path in the jar to its content. */
  public static Map<String, String> of(Collection<CatalogEntry> entries, Options options) {
    Map<String, String> files = new TreeMap<>();
    Scripts.of(entries, options)
        .forEach((name, script) -> files.put(CatalogFile.FOLDER + name, script));
    files.put(CatalogFile.FOLDER + "docs/README.md", Index.of(entries));
    return files;
  }
}
