package io.hivefn.functions.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.core.util.RecyclerPool;
import io.hivefn.functions.common.Refusals;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads and writes JSON for one call, within the limits. It is not thread-safe. */
final class Documents {
  private static final int MAX_DEPTH = 1000;
  private static final int MAX_BYTES = 64_000_000;
  static final int MAX_NUMBER_LENGTH = 1000;

  /** Reads the value at a parser's current token, and stops on that value's last token. */
  interface Reading<T> {
    @Nullable T from(JsonParser parser) throws IOException;
  }

  /** Writes one value. */
  interface Writing {
    void to(JsonGenerator generator) throws IOException;
  }

  private final JsonFactory factory =
      new JsonFactoryBuilder()
          // As Hive's own functions do.
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .recyclerPool(new OwnBuffers())
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxNumberLength(MAX_NUMBER_LENGTH)
                  .maxStringLength(MAX_BYTES)
                  .maxNameLength(MAX_BYTES)
                  .build())
          .build();

  /** Null if the document is broken, or goes on after its value. */
  <T> @Nullable T read(Text json, Reading<T> reading) throws IOException {
    return readStart(
        json,
        parser -> {
          T value = reading.from(parser);
          return value == null || parser.nextToken() != null ? null : value;
        });
  }

  /** The same, whatever follows the first value. */
  <T> @Nullable T readStart(Text json, Reading<T> reading) throws IOException {
    checkSize(json);
    try {
      return parse(factory.createParser(json.getBytes(), 0, json.getLength()), reading);
    } catch (JsonParseException asBytes) {
      // Hive parses decoded text, which forgives bytes that are not UTF-8 and half a surrogate pair
      // in a key. It also allows a backslash before any character, which the parser of bytes gets
      // wrong for an emoji.
      try {
        return parse(
            factory
                .createParser(json.toString())
                .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER.mappedFeature()),
            reading);
      } catch (JsonParseException broken) {
        return null;
      }
    }
  }

  /** Reads the first value in Spark's dialect of JSON, and throws if it is broken. */
  <T> @Nullable T readAsSpark(Text json, boolean decoded, Reading<T> reading) throws IOException {
    checkSize(json);
    JsonParser parser =
        decoded
            ? factory.createParser(json.toString())
            : factory.createParser(json.getBytes(), 0, json.getLength());
    return parse(
        parser
            .disable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS.mappedFeature())
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES.mappedFeature())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS.mappedFeature()),
        reading);
  }

  private static void checkSize(Text json) {
    if (json.getLength() > MAX_BYTES) {
      throw new IllegalArgumentException(
          "json has " + json.getLength() + " bytes, and the limit is " + MAX_BYTES);
    }
  }

  private static <T> @Nullable T parse(JsonParser opened, Reading<T> reading) throws IOException {
    try (JsonParser parser = opened) {
      return parser.nextToken() == null ? null : reading.from(parser);
    } catch (StreamConstraintsException e) {
      throw Refusals.of(
          e.getOriginalMessage().contains("nesting depth")
              ? "json is nested more than " + MAX_DEPTH + " deep"
              : "json has a number of more than " + MAX_NUMBER_LENGTH + " digits",
          e);
    }
  }

  String write(Writing writing) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = factory.createGenerator(text)) {
      writing.to(generator);
    }
    return text.toString();
  }

  /** Spark writes to bytes, for which Jackson escapes each half of an emoji. */
  String copyAsSpark(JsonParser parser) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator generator = factory.createGenerator(bytes)) {
      generator.copyCurrentStructure(parser);
    }
    return bytes.toString(UTF_8.name());
  }

  /** The default is a thread-local, which would keep a closed session's classes loaded. */
  private static final class OwnBuffers implements RecyclerPool<BufferRecycler> {
    private static final long serialVersionUID = 1;
    private final transient BufferRecycler buffers = new BufferRecycler();

    @Override
    public BufferRecycler acquireAndLinkPooled() {
      return buffers;
    }

    @Override
    public BufferRecycler acquirePooled() {
      return buffers;
    }

    @Override
    public void releasePooled(BufferRecycler pooled) {}
  }
}
