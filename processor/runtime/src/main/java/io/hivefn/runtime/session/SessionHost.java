package io.hivefn.runtime.session;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.host.Host;
import java.io.Serializable;
import java.net.URI;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * A host that notes what the query's session says, as plain data that plans carry to tasks. Without
 * a session, it gives the strictest answers.
 */
public abstract class SessionHost extends Host implements Serializable, Cloneable {
  private static final long serialVersionUID = 1;

  /** The site's setting that names further schemes of cluster file systems. */
  private static final String MORE_SCHEMES = "hivefn.file.schemes";

  private @Nullable String sessionZone;

  /** Those that the function reads. Null until they have been read. */
  private @Nullable Properties settings;

  // These are read only for a function that needs them.
  private @Nullable String siteFileSystem;
  private String[] siteSchemes = {};
  private String[] added = {};
  private @Nullable String user;

  /** Whether YARN has started this JVM, and so has brought its files to the working directory. */
  public static boolean isOnYarn() {
    return System.getenv("CONTAINER_ID") != null;
  }

  /** Whether this thread plans a query. The methods that read its session need that. */
  public abstract boolean hasSession();

  /** Null on an engine whose sessions have none. */
  protected abstract @Nullable String readZone();

  /** Gives null for a key that is unset. */
  protected abstract Function<String, @Nullable String> readSettings();

  /** The settings that a user cannot change. */
  protected abstract Configuration readSite();

  protected abstract Stream<URI> readAddedFiles();

  /** With what the session says, if it is at hand. In a task, the facts stay as they came. */
  public SessionHost refreshed(Declaration function) {
    if (!hasSession()) {
      return this;
    }
    SessionHost fresh;
    try {
      fresh = (SessionHost) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
    // Spark's own functions also keep the zone in which they were first analyzed.
    fresh.sessionZone = sessionZone != null ? sessionZone : readZone();
    fresh.settings = settings != null ? settings : valuesOf(function.settingKeys());
    if (function.needsUser()) {
      Configuration site = fresh.readSite();
      fresh.siteFileSystem = FileSystem.getDefaultUri(site).toString();
      fresh.siteSchemes = site.getTrimmedStrings(MORE_SCHEMES);
      fresh.added = readAddedFiles().map(URI::toString).toArray(String[]::new);
      fresh.user = SessionUser.name();
    }
    return fresh;
  }

  private Properties valuesOf(Set<String> keys) {
    Properties found = new Properties();
    if (!keys.isEmpty()) {
      Function<String, @Nullable String> all = readSettings();
      keys.forEach(key -> found.compute(key, (same, none) -> all.apply(key)));
    }
    return found;
  }

  /** Equal for two hosts under which a call gives the same results. */
  public final List<?> facts() {
    return Arrays.asList(sessionZone, settings, Arrays.asList(added), user);
  }

  /** The zone in which the query sees an instant. */
  public final ZoneId zoneOfInstants() {
    return sessionZone == null ? ZoneId.systemDefault() : ZoneId.of(sessionZone);
  }

  @Override
  public final @Nullable String setting(String key) {
    return settings == null ? null : settings.getProperty(key);
  }

  @Override
  public final @Nullable String user() {
    return user;
  }

  @Override
  public final boolean mustCheckRightsNow() {
    return user != null
        && hasSession()
        && !isOneMachine(hadoopSettings())
        && !SessionUser.isCurrent(user);
  }

  @Override
  public final List<URI> addedFiles() {
    return Arrays.stream(added).map(URI::create).collect(toList());
  }

  @Override
  public final URI siteFileSystem() {
    return siteFileSystem == null ? super.siteFileSystem() : URI.create(siteFileSystem);
  }

  @Override
  public final List<String> siteSchemes() {
    return Arrays.asList(siteSchemes);
  }

  @Override
  public final boolean isOneMachine(Configuration hadoopSettings) {
    return siteFileSystem != null
        && siteFileSystem.startsWith("file:")
        && "file".equals(FileSystem.getDefaultUri(hadoopSettings).getScheme());
  }
}
