package io.hivefn.runtime.core.prepared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.Crossing;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Who shares a value, and when it is closed. */
class SharedValuesTest {
  private final AtomicInteger loads = new AtomicInteger();
  private final CountDownLatch closed = new CountDownLatch(1);

  private final Loader<String, AutoCloseable> loader =
      Loader.<String, AutoCloseable>of(
              getClass(),
              (key, none) -> {
                if (loads.incrementAndGet() == 1 && key.equals("flaky")) {
                  throw new IOException("not yet");
                }
                Thread.sleep(20);
                return closed::countDown;
              })
          .shared("load " + System.identityHashCode(this));

  private static CallContext call() {
    return new CallContext(
        new Host() {
          @Override
          public boolean isOneMachine(Configuration hadoopSettings) {
            return true;
          }
        });
  }

  private static <T> T read(Codec<T> codec, String argument, CallContext call) {
    return Crossing.reader(codec, "string", call).apply(argument);
  }

  private AutoCloseable read(String key, CallContext call) {
    return read(PreparedCodecs.value(Codecs.STRING, loader), key, call);
  }

  @Test
  void threadsLoadOnceAndTheLastToLeaveCloses() throws Exception {
    List<CallContext> calls = Stream.generate(SharedValuesTest::call).limit(16).toList();
    ExecutorService threads = Executors.newFixedThreadPool(calls.size());
    threads.invokeAll(calls.stream().<Callable<Object>>map(call -> () -> read("a", call)).toList());
    threads.shutdown();
    assertThat(loads).hasValue(1);
    for (CallContext call : calls) {
      assertThat(closed.getCount()).isOne();
      call.close();
    }
    assertThat(closed.getCount()).isZero();
    read("a", call());
    assertThat(loads).hasValue(2);
  }

  @Test
  void aFailureIsNotKept() {
    assertThatThrownBy(() -> read("flaky", call())).hasMessageContaining("not yet");
    assertThat(read("flaky", call())).isNotNull();
  }

  @Test
  void usersAndArgumentsDoNotShare() throws Exception {
    try (CallContext first = call();
        CallContext second = call();
        CallContext third = call()) {
      read("a", first);
      read("b", second);
      UserGroupInformation.createRemoteUser("analyst")
          .doAs((PrivilegedExceptionAction<?>) () -> read("a", third));
      assertThat(loads).hasValue(3);
    }
  }

  @Test
  void aFileIsSharedUntilItChangesAndMustStillBeThere(@TempDir Path folder) throws IOException {
    Loader<InputStream, byte[]> content =
        Loader.<InputStream, byte[]>of(getClass(), (file, none) -> file.readAllBytes())
            .shared("content");
    Path file = Files.writeString(folder.resolve("list.txt"), "one");
    try (CallContext first = call()) {
      byte[] loaded = read(PreparedCodecs.file(InputStream.class, content), file.toString(), first);
      assertThat(
              read(PreparedCodecs.file(InputStream.class, content), folder + "/./list.txt", call()))
          .isSameAs(loaded);
      Files.writeString(file, "two");
      assertThat(read(PreparedCodecs.file(InputStream.class, content), file.toString(), call()))
          .asString()
          .isEqualTo("two");
      Files.delete(file);
      assertThatThrownBy(
              () -> read(PreparedCodecs.file(InputStream.class, content), file.toString(), call()))
          .hasMessageContaining("cannot read file");
    }
  }

  @Test
  @Timeout(60)
  void aCallThatNobodyClosesLetsGoOnceItIsGarbage() throws InterruptedException {
    read("a", call());
    while (!closed.await(50, TimeUnit.MILLISECONDS)) {
      System.gc();
    }
    read("a", call());
    assertThat(loads).hasValue(2);
  }
}
