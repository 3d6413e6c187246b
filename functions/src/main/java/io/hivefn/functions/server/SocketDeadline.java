package io.hivefn.functions.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.Socket;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Closes a socket whose time has run out, which is the only way to end a blocked write. Its thread
 * ends with the socket.
 */
final class SocketDeadline {
  /** No deadline is nearer than this, so moving one never has to wake the thread. */
  private static final long LONGEST_WAIT_NANOS = SECONDS.toNanos(1);

  private final Socket socket;
  private long deadline;
  private boolean passed;

  private SocketDeadline(Socket socket) {
    this.socket = socket;
  }

  static SocketDeadline start(Socket socket, int seconds, String threadName) {
    SocketDeadline deadline = new SocketDeadline(socket);
    deadline.allow(seconds);
    Thread thread = new Thread(deadline::closeWhenDue, threadName);
    thread.setDaemon(true);
    thread.start();
    return deadline;
  }

  /** Moves the deadline to one or more seconds from now. */
  synchronized void allow(int seconds) {
    deadline = System.nanoTime() + SECONDS.toNanos(seconds);
  }

  synchronized boolean hasPassed() {
    return passed;
  }

  private void closeWhenDue() {
    try (Socket watched = socket) {
      while (!watched.isClosed()) {
        long remaining = remainingNanos();
        if (remaining <= 0) {
          return;
        }
        NANOSECONDS.sleep(Math.min(remaining, LONGEST_WAIT_NANOS));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      // Thrown from this thread, it would bring down a Spark executor.
      Logger.getLogger(SocketDeadline.class.getName())
          .log(Level.WARNING, "cannot close " + socket, e);
    }
  }

  private synchronized long remainingNanos() {
    long remaining = deadline - System.nanoTime();
    passed = remaining <= 0;
    return remaining;
  }
}
