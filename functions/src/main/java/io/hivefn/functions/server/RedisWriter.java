package io.hivefn.functions.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisException;

/**
 * Collects SET commands and sends them in pipelines. Each pipeline has a connection of its own,
 * because Spark never tells a function when to close one.
 */
final class RedisWriter {
  /** Codis drops a connection that has 10,000 requests pending. */
  private static final int PIPELINE_COMMANDS = 5_000;

  private static final int PIPELINE_BYTES = 4 << 20;
  private static final byte[] OK = "OK".getBytes(UTF_8);
  private static final byte[] EXPIRE = "EX".getBytes(UTF_8);

  private final ConnectionFile settings;
  private final HostAndPort server;
  private final JedisClientConfig client;
  private final List<byte[][]> pending = new ArrayList<>();
  private long pendingBytes;

  RedisWriter(ConnectionFile settings) throws IOException {
    this.settings = settings;
    server =
        new HostAndPort(
            settings.required("host"), settings.number("port", Protocol.DEFAULT_PORT, 65_535));
    client =
        DefaultJedisClientConfig.builder()
            .password(settings.optional("password").orElse(null))
            .timeoutMillis(settings.timeoutSeconds() * 1000)
            .clientSetInfoConfig(ClientSetInfoConfig.DISABLED) // Codis refuses CLIENT.
            .build();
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
    try (Connection connection = new Connection(server, client)) {
      pending.forEach(arguments -> connection.sendCommand(Protocol.Command.SET, arguments));
      // A refused command comes back as an exception among the replies, and is not thrown.
      for (Object reply : connection.getMany(pending.size())) {
        if (!(reply instanceof byte[] && Arrays.equals((byte[]) reply, OK))) {
          throw reply instanceof JedisException
              ? (JedisException) reply
              : new JedisException("SET was not confirmed");
        }
      }
    } catch (JedisException e) {
      throw settings.failure("writing to Redis at " + server, e);
    }
    pending.clear();
    pendingBytes = 0;
  }
}
