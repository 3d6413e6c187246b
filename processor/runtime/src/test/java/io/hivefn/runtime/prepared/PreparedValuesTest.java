package io.hivefn.runtime.prepared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.Codecs;
import io.hivefn.runtime.codec.Field;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.ValueReader;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.session.SessionFacts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When loaders run, and when what they gave is closed. */
class PreparedValuesTest {
  private final Scope scope = new Scope(new SessionFacts());
  private final List<String> events = new ArrayList<>();
  private final Codec<AutoCloseable> type =
      Prepared.value(
          Codecs.<Integer, int[]>array(Codecs.INT, int.class),
          Loader.of(
              getClass(),
              (key, none) -> {
                events.add("load " + key[0]);
                return () -> events.add("close " + key[0]);
              }));

  private ValueReader<AutoCloseable> reader() {
    return type.reader(
        ObjectInspectorFactory.getStandardListObjectInspector(
            PrimitiveObjectInspectorFactory.javaIntObjectInspector),
        scope);
  }

  @Test
  void loadsEachValueOnceEvenIfInitializedAgain() throws IOException {
    List.of(1, 2, 1, 1, 2).forEach(key -> reader().read(List.of(key)));
    scope.close();
    assertThat(events).containsExactly("load 1", "load 2", "close 1", "close 2");
  }

  @Test
  void closesTheLeastRecentlyUsedWhenFull() {
    ValueReader<AutoCloseable> reader = reader();
    for (int key = 1; key <= 100; key++) {
      reader.read(List.of(key));
      reader.read(List.of(0));
    }
    assertThat(events)
        .filteredOn(event -> event.startsWith("close"))
        .hasSize(101 - 16)
        .doesNotContain("close 0");
  }

  @Test
  void webAddressesAreRefusedWithoutAConnection() throws IOException {
    ValueReader<Integer> files =
        Prepared.<Integer>file(Loader.of(getClass(), (file, none) -> file.read()))
            .reader(PrimitiveObjectInspectorFactory.javaStringObjectInspector, scope);
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      for (String scheme :
          List.of("http", "HTTPS", "ftp", "sftp", "webhdfs", "har", "hftp", "sfs+http")) {
        assertThatThrownBy(
                () -> files.read(scheme + "://127.0.0.1:" + server.getLocalPort() + "/a"))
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
    ObjectInspector inspector = struct.writer(scope).inspector();
    assertThatThrownBy(() -> struct.writer(scope).write("")).isInstanceOf(OutOfMemoryError.class);
    assertThatThrownBy(() -> struct.reader(inspector, scope).read(List.of(1)))
        .isInstanceOf(OutOfMemoryError.class);
    assertThatThrownBy(
            () ->
                Prepared.value(Codecs.INT, Loader.of(getClass(), (key, none) -> hungry.apply(key)))
                    .reader(PrimitiveObjectInspectorFactory.javaIntObjectInspector, scope)
                    .read(1))
        .isInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void hundredsOfPlainValuesStayLoaded() {
    ValueReader<Boolean> reader =
        Prepared.<Boolean, Integer>value(
                Codecs.INT, Loader.of(getClass(), (key, none) -> events.add("load")))
            .reader(PrimitiveObjectInspectorFactory.javaIntObjectInspector, scope);
    IntStream.range(0, 3000).forEach(row -> reader.read(row % 600));
    assertThat(events).hasSize(600);
  }

  @Test
  void aHostWithoutASessionGetsNoLocalDisk(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("keys.txt"), "secret");
    ValueReader<Integer> files =
        Prepared.<Integer>file(Loader.of(getClass(), (content, none) -> content.read()))
            .reader(PrimitiveObjectInspectorFactory.javaStringObjectInspector, scope);
    for (Object name : List.of(file, file.toUri())) {
      assertThatThrownBy(() -> files.read(name.toString()))
          .hasMessageContaining("it is on the server's own disk");
    }
  }
}
