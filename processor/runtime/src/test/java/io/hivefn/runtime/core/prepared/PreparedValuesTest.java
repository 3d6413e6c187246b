package io.hivefn.runtime.core.prepared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.Crossing;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.nested.Field;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When loaders run, and when what they gave is closed. */
@SuppressWarnings("ReturnValueIgnored") // What a read does is the point.
class PreparedValuesTest {
  private final CallContext context = new CallContext(new Host());
  private final List<String> events = new ArrayList<>();
  private final Codec<AutoCloseable> type =
      PreparedCodecs.value(
          Codecs.<Integer, int[]>array(Codecs.INT, int.class),
          Loader.of(
              getClass(),
              (key, none) -> {
                events.add("load " + key[0]);
                return () -> events.add("close " + key[0]);
              }));

  private Function<Object, AutoCloseable> reader() {
    return Crossing.reader(type, "array<int>", context);
  }

  @Test
  void loadsEachValueOnceEvenIfInitializedAgain() throws IOException {
    List.of(1, 2, 1, 1, 2).forEach(key -> reader().apply(List.of(key)));
    context.close();
    assertThat(events).containsExactly("load 1", "load 2", "close 1", "close 2");
  }

  @Test
  void closesTheLeastRecentlyUsedWhenFull() {
    Function<Object, AutoCloseable> reader = reader();
    for (int key = 1; key <= 100; key++) {
      reader.apply(List.of(key));
      reader.apply(List.of(0));
    }
    assertThat(events)
        .filteredOn(event -> event.startsWith("close"))
        .hasSize(101 - 16)
        .doesNotContain("close 0");
  }

  @Test
  void webAddressesAreRefusedWithoutAConnection() throws IOException {
    Function<Object, Integer> files =
        Crossing.reader(
            PreparedCodecs.<InputStream, Integer>file(
                InputStream.class, Loader.of(getClass(), (file, none) -> file.read())),
            "string",
            context);
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      for (String scheme :
          List.of("http", "HTTPS", "ftp", "sftp", "webhdfs", "har", "hftp", "sfs+http")) {
        assertThatThrownBy(
                () -> files.apply(scheme + "://127.0.0.1:" + server.getLocalPort() + "/a"))
            .hasMessageContaining(scheme.toLowerCase(Locale.ROOT) + " is not allowed");
      }
      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void aLackOfMemoryIsNeverWrapped() {
    UserFunction<Object, Object> hungry =
        any -> {
          throw new OutOfMemoryError();
        };
    Codec<Object> struct =
        Codecs.struct(
            Object.class,
            hungry::apply,
            Field.of("a", Codecs.INT, any -> (Integer) hungry.apply(any)));
    assertThatThrownBy(() -> Crossing.write(struct, "", context))
        .isInstanceOf(OutOfMemoryError.class);
    assertThatThrownBy(() -> Crossing.reader(struct, "struct<a:int>", context).apply(List.of(1)))
        .isInstanceOf(OutOfMemoryError.class);
    assertThatThrownBy(
            () ->
                Crossing.reader(
                        PreparedCodecs.value(
                            Codecs.INT, Loader.of(getClass(), (key, none) -> hungry.apply(key))),
                        "int",
                        context)
                    .apply(1))
        .isInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void hundredsOfPlainValuesStayLoaded() {
    Function<Object, Boolean> reader =
        Crossing.reader(
            PreparedCodecs.<Boolean, Integer>value(
                Codecs.INT, Loader.of(getClass(), (key, none) -> events.add("load"))),
            "int",
            context);
    IntStream.range(0, 3000).forEach(row -> reader.apply(row % 600));
    assertThat(events).hasSize(600);
  }

  @Test
  void aHostWithoutASessionGetsNoLocalDisk(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("keys.txt"), "secret");
    Function<Object, Integer> files =
        Crossing.reader(
            PreparedCodecs.<InputStream, Integer>file(
                InputStream.class, Loader.of(getClass(), (content, none) -> content.read())),
            "string",
            context);
    for (Object name : List.of(file, file.toUri())) {
      assertThatThrownBy(() -> files.apply(name.toString()))
          .hasMessageContaining("it is on the server's own disk");
    }
  }
}
