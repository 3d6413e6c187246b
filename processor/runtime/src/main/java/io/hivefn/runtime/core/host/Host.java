package io.hivefn.runtime.core.host;

import io.hivefn.runtime.core.sql.SqlKind;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * All that a call asks of the engine that runs it. An engine overrides what it knows; as they
 * stand, the answers are the strictest.
 */
public class Host {
  /** The zone in which a timestamp's clock is read. */
  public ZoneId zone() {
    return ZoneOffset.UTC;
  }

  /** Whether the engine's timestamps are instants, so that it needs no other type for those. */
  public boolean hasInstantsAsTimestamps() {
    return false;
  }

  public boolean hasType(SqlKind kind) {
    return true;
  }

  /** Whether a decimal argument's type has its true precision and scale. */
  public boolean tellsDecimalTypes() {
    return true;
  }

  /** Null if it is unset. */
  public @Nullable String setting(String key) {
    return null;
  }

  /** Adds to a counter of whichever task is running. */
  public LongConsumer counter(String function, String name) {
    return amount -> {};
  }

  /** Gives the number of whichever task is running within its stage, or -1 if there is none. */
  public IntSupplier taskNumber() {
    return () -> -1;
  }

  /** Has something closed when the running task ends; false if there is no task. */
  public boolean closeAtEndOfTask(Closeable resource) {
    return false;
  }

  /** The querying user, if that is not the account that the engine runs under. */
  public @Nullable String user() {
    return null;
  }

  /** Whether the query is being planned, and its tasks will not be able to act for that user. */
  public boolean mustCheckRightsNow() {
    return false;
  }

  /** The addresses of the files that the session has added. */
  public List<URI> addedFiles() {
    return Collections.emptyList();
  }

  /** This machine's copy of one. The flag tells that no advice may ask for a path instead. */
  public UserFile addedFile(String name, URI address, boolean addedOnly) throws IOException {
    throw new FileNotFoundException("this engine has no added files");
  }

  /** Hadoop's settings as the query has them. */
  public Configuration hadoopSettings() {
    return new Configuration();
  }

  /** The default file system as the site has set it, and not as a user can. */
  public URI siteFileSystem() {
    return URI.create("file:///");
  }

  /** Further schemes of file systems that the site allows. */
  public List<String> siteSchemes() {
    return Collections.emptyList();
  }

  /** Whether there is no cluster, so that the local disk is the users' own file system. */
  public boolean isOneMachine(Configuration hadoopSettings) {
    return false;
  }
}
