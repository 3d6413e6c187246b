package io.hivefn.functions.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;

/** Collects SET commands and sends them in pipelines, on one connection for as long as it lasts. */
final class RedisWriter implements Closeable {
  /** Codis drops a connection that has 10,000 requests pending. */
  private static final int PIPELINE_COMMANDS = 5_000;

  private static final int PIPELINE_BYTES = 4 << 20;
  private static final byte[] EXPIRE = "EX".getBytes(UTF_8);

  private final ConnectionFile settings;
  private final HostAndPort server;
  private final int timeoutSeconds;
  private final List<byte[][]> pending = new ArrayList<>();
  private long pendingBytes;
  private @Nullable RedisConnection connection;

  RedisWriter(ConnectionFile settings) throws IOException {
    this.settings = settings;
    server =
        new HostAndPort(
            settings.required("host"), settings.number("port", Protocol.DEFAULT_PORT, 65_535));
    timeoutSeconds = settings.timeoutSeconds();
  }

  void set(byte[] key, byte[] value, long ttlSeconds) throws IOException {
    pending.add(
        ttlSeconds == 0
            ? new byte[][] {key, value}
            : new byte[][] {key, value, EXPIRE, Protocol.toByteArray(ttlSeconds)});
    pendingBytes += (long) key.length + value.length;
    if (pending.size() >= PIPELINE_COMMANDS || pendingBytes >= PIPELINE_BYTES) {
      flush();
    }
  }

  /** Returns once the server has confirmed every command. */
  void flush() throws IOException {
    if (pending.isEmpty()) {
      return;
    }
    try {
      send();
    } catch (JedisException | IOException e) {
      IOException failure = settings.failure("writing to Redis at " + server, e);
      try {
        close(); // Replies that are still to come would be taken for the next pipeline's.
      } catch (IOException closing) {
        failure.addSuppressed(closing);
      }
      throw failure;
    }
    pending.clear();
    pendingBytes = 0;
  }

  private void send() throws IOException {
    if (connection == null) {
      sendOnNewConnection();
      return;
    }
    try {
      connection.confirm(Protocol.Command.SET, pending);
    } catch (JedisConnectionException closedSinceItsLastUse) {
      // Some of the commands may have run, but a SET can be repeated.
      close();
      sendOnNewConnection();
    }
  }

  private void sendOnNewConnection() throws IOException {
    RedisConnection opened = new RedisConnection(server, timeoutSeconds);
    connection = opened;
    Optional<String> password = settings.optional("password");
    if (password.isPresent()) {
      opened.logIn(password.get());
    }
    opened.confirm(Protocol.Command.SET, pending);
  }

  /** Keeps what is pending: a group may still hold this writer, and flush it later. */
  @Override
  public void close() throws IOException {
    RedisConnection open = connection;
    connection = null;
    if (open != null) {
      open.close();
    }
  }
}
