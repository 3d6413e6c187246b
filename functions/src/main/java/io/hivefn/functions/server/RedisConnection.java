package io.hivefn.functions.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.DefaultJedisSocketFactory;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;

/**
 * One connection, on which neither a read nor a write waits for ever. It closes itself when idle,
 * because Spark never tells a function to close.
 */
final class RedisConnection implements Closeable {
  private static final int IDLE_SECONDS = 2;
  private static final byte[] OK = "OK".getBytes(UTF_8);

  private final int timeoutSeconds;
  private final Socket socket;
  private final Connection protocol;
  private final SocketDeadline deadline;

  RedisConnection(HostAndPort server, int timeoutSeconds) {
    this.timeoutSeconds = timeoutSeconds;
    Socket connected =
        new DefaultJedisSocketFactory(
                server,
                DefaultJedisClientConfig.builder()
                    .connectionTimeoutMillis(timeoutSeconds * 1000)
                    .socketTimeoutMillis(0) // The deadline covers reads too.
                    .build())
            .createSocket();
    socket = connected;
    // Made this way, it sends nothing of its own, which Codis would refuse, and never reconnects.
    protocol = new Connection(() -> connected);
    deadline = SocketDeadline.start(connected, IDLE_SECONDS, "redis_load");
  }

  void logIn(String password) throws SocketTimeoutException {
    byte[][] arguments = {password.getBytes(UTF_8)};
    confirm(Protocol.Command.AUTH, Collections.singletonList(arguments));
  }

  /**
   * Sends a command once for each set of arguments, and returns when every reply is OK. The timeout
   * starts anew with each command and reply, so that a slow server is not taken for a dead one.
   *
   * @throws JedisConnectionException if either side has closed the connection
   */
  void confirm(Protocol.Command command, List<byte[][]> calls) throws SocketTimeoutException {
    deadline.allow(timeoutSeconds);
    if (deadline.hasPassed()) {
      throw new JedisConnectionException("the connection was closed for being idle");
    }
    try {
      for (byte[][] arguments : calls) {
        protocol.sendCommand(command, arguments);
        deadline.allow(timeoutSeconds);
      }
      for (int replies = 0; replies < calls.size(); replies++) {
        Object reply = protocol.getOne();
        if (!(reply instanceof byte[] && Arrays.equals((byte[]) reply, OK))) {
          throw new JedisException(command + " was not confirmed");
        }
        deadline.allow(timeoutSeconds);
      }
    } catch (JedisConnectionException e) {
      if (!deadline.hasPassed()) {
        throw e;
      }
      SocketTimeoutException timeout =
          new SocketTimeoutException(
              "the server did not answer within " + timeoutSeconds + " s; see timeout_seconds");
      timeout.addSuppressed(e);
      throw timeout;
    }
    deadline.allow(IDLE_SECONDS);
  }

  /** Not through Jedis, which would first try to write what is left in its buffer. */
  @Override
  public void close() throws IOException {
    socket.close();
  }
}
