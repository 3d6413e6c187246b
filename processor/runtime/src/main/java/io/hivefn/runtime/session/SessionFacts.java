package io.hivefn.runtime.session;

import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.engine.Whereabouts;
import io.hivefn.runtime.file.FileContext;
import java.io.Serializable;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What a call needs to know of its query's session. It is plain data, so that plans carry it to
 * tasks.
 */
public final class SessionFacts implements Serializable {
  private static final long serialVersionUID = 1;

  /** The zone of Spark's session, which an executor does not always know. */
  private final @Nullable String zone;

  private final FileContext files;

  /** A session of which nothing is known. */
  public SessionFacts() {
    this(null, new FileContext());
  }

  private SessionFacts(@Nullable String zone, FileContext files) {
    this.zone = zone;
    this.files = files;
  }

  /** With what the session says, if it is at hand. In a task, the facts stay as they came. */
  public SessionFacts refreshed(boolean readsFiles) {
    if (!Whereabouts.hasSession()) {
      return this;
    }
    // Spark's own functions also keep the zone in which they were first analyzed.
    return new SessionFacts(
        zone == null && Spark.isRunning() ? Spark.sessionZone() : zone,
        readsFiles ? FileContext.ofSession() : files);
  }

  /** The zone in which the query sees an instant, on engines whose timestamps are instants. */
  public ZoneId zone() {
    return zone == null ? ZoneId.systemDefault() : ZoneId.of(zone);
  }

  public FileContext files() {
    return files;
  }
}
