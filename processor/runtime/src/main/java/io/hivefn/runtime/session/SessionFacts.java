package io.hivefn.runtime.session;

import io.hivefn.runtime.engine.PlannedQuery;
import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.engine.Whereabouts;
import io.hivefn.runtime.file.FileContext;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What a call needs to know of its query's session. It is plain data, so that plans carry it to
 * tasks.
 */
public final class SessionFacts implements Serializable {
  private static final long serialVersionUID = 1;

  /** The zone in which the session shows instants, which a task does not always know. */
  private final @Nullable String zone;

  private final FileContext files;

  /** Keys and values by turns, without the unset ones. Null until they have been read. */
  private final String @Nullable [] settings;

  /** A session of which nothing is known. */
  public SessionFacts() {
    this(null, new FileContext(), null);
  }

  private SessionFacts(@Nullable String zone, FileContext files, String @Nullable [] settings) {
    this.zone = zone;
    this.files = files;
    this.settings = settings;
  }

  /**
   * With what the session says, if it is at hand. In a task, the facts stay as they came.
   *
   * @param needsUser whether the call reads files or shares values, and so must know for whom
   */
  public SessionFacts refreshed(boolean needsUser, Set<String> keys) {
    if (!Whereabouts.hasSession()) {
      return this;
    }
    // Spark's own functions also keep the zone in which they were first analyzed.
    return new SessionFacts(
        zone != null ? zone : Spark.isRunning() ? Spark.sessionZone() : PlannedQuery.localZone(),
        needsUser ? FileContext.ofSession() : files,
        settings != null || keys.isEmpty() ? settings : read(keys));
  }

  private static String[] read(Set<String> keys) {
    Configuration all = PlannedQuery.settings();
    return keys.stream()
        .flatMap(
            key -> {
              String value = PlannedQuery.setting(all, key);
              return value == null ? Stream.empty() : Stream.of(key, value);
            })
        .toArray(String[]::new);
  }

  /** The zone in which the query sees an instant. */
  public ZoneId zone() {
    return zone == null ? ZoneId.systemDefault() : ZoneId.of(zone);
  }

  public FileContext files() {
    return files;
  }

  /** Null if it is unset. */
  public @Nullable String setting(String key) {
    for (int i = 0; settings != null && i < settings.length; i += 2) {
      if (settings[i].equals(key)) {
        return settings[i + 1];
      }
    }
    return null;
  }
}
