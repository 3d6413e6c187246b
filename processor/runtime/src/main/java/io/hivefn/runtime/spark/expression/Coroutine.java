package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.codec.UserFunction;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Work that can pause in the middle. It has a thread, which runs only while its caller waits. */
final class Coroutine {
  private final Semaphore resumed = new Semaphore(0);
  private final Semaphore paused = new Semaphore(0);
  private final Thread thread;
  private @Nullable Throwable failure;
  private boolean hasEnded;

  Coroutine(UserFunction<Coroutine, ?> work) {
    thread = new Thread(() -> run(work), Thread.currentThread().getName() + " hivefn rows");
    thread.setDaemon(true);
    thread.start();
  }

  private void run(UserFunction<Coroutine, ?> work) {
    resumed.acquireUninterruptibly();
    try {
      work.apply(this);
    } catch (Throwable e) {
      failure = e;
    }
    hasEnded = true;
    paused.release();
  }

  /** For the work to call. */
  void pause() {
    paused.release();
    resumed.acquireUninterruptibly();
  }

  /** Lets the work go on until it pauses or ends, and tells whether there is more of it. */
  boolean resume() throws Throwable {
    if (hasEnded) {
      return false;
    }
    resumed.release();
    try {
      paused.acquire();
    } catch (InterruptedException e) {
      thread.interrupt();
      paused.acquireUninterruptibly();
      Thread.currentThread().interrupt();
    }
    if (failure != null) {
      throw failure;
    }
    return !hasEnded;
  }
}
