package io.hivefn.runtime.core.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.prepared.PreparedCodec;
import io.hivefn.runtime.core.sql.ParsedText;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Connects a call's parameters to the engine's sources. Generated code takes its readers from here.
 */
public final class Inputs {
  private final BoundCall call;
  private final List<? extends @Nullable Source> sources;
  private final boolean kept;
  private Source[] strict = {};

  /** Takes a source for each argument. */
  public Inputs(BoundCall call, List<? extends @Nullable Source> sources) {
    this(call, sources, call.overload().keepsArguments());
  }

  /** The flag tells whether the values may be kept after their row. */
  Inputs(BoundCall call, List<? extends @Nullable Source> sources, boolean kept) {
    this.call = call;
    this.sources = sources;
    this.kept = kept;
  }

  /** Those sources, of the readers taken so far, in which a NULL makes the call NULL. */
  public List<Source> strictSources() {
    return Arrays.asList(strict);
  }

  /** Must be asked of each row, or each of the {@link #strictSources} must, before it is read. */
  public boolean hasNull(int row) {
    for (Source source : strict) {
      if (source.isNull(row)) {
        return true;
      }
    }
    return false;
  }

  /** The argument at an index, which the call may have omitted. */
  public <T> Argument<T> argument(int index) {
    return argument(call.signature().parameterFor(index), index);
  }

  /** The same for a Java primitive, a date or a decimal, which generated code reads itself. */
  public Source source(int index) {
    return argument(index).asSource();
  }

  /** The same for one of the user's own types, without its {@link #conversion}. */
  public Source unconverted(int index) {
    return argument(call.signature().parameterFor(index).unconverted(), index).asSource();
  }

  public Conversion conversion(int index) {
    return new Conversion(call.signature().parameterFor(index), index);
  }

  /** All arguments from an index on. */
  public <A> Varargs<A> varargs(int index) {
    return new Varargs<>(
        call.signature().parameterFor(index),
        IntStream.range(index, sources.size())
            .mapToObj(this::argument)
            .toArray(Argument<?>[]::new));
  }

  /** The values of the signature's hidden parameter at an index. */
  public <T> Supplier<T> hidden(int index) {
    return call.hidden(index);
  }

  /** Whichever of an argument and the varargs the parameter at an index takes. */
  Input<?> of(int index) {
    return call.signature().parameterFor(index).arity == Parameter.Arity.VARARGS
        ? varargs(index)
        : argument(index);
  }

  <T> Argument<T> argument(Parameter parameter, int index) {
    boolean isGiven = index != Parameter.SETTING && index < sources.size();
    SqlType type = isGiven ? call.site().types().get(index) : parameter.typeOfDefault();
    Source source = isGiven ? requireNonNull(sources.get(index)) : parameter.sourceOfDefault();
    SqlKind wanted = call.context().kindFor(parameter.codec.kind());
    if (type.kind() == SqlKind.STRING && wanted != SqlKind.STRING && wanted != SqlKind.VOID) {
      // So that a row with a NULL costs no further conversion, and meets no conversion's error.
      source = new ParsedText(source, wanted, parameter.place(index));
      type = ParsedText.typeFor(wanted);
    }
    if (parameter.isStrict()) {
      strict = Arrays.copyOf(strict, strict.length + 1);
      strict[strict.length - 1] = source;
    }
    return new Argument<>(
        parameter, index, source, type, readerFor(parameter, type), call.context());
  }

  @SuppressWarnings("unchecked") // Generated code names the type of the parameter's codec.
  private <T> ValueReader<T> readerFor(Parameter parameter, SqlType type) {
    Codec<T> codec = (Codec<T>) parameter.codec;
    if (!parameter.furtherArguments.isEmpty() || !parameter.furtherHidden.isEmpty()) {
      return ((PreparedCodec<T, ?>) codec)
          .reader(
              type,
              call.context(),
              new NamedArguments(
                  call, sources, parameter.furtherArguments, parameter.furtherHidden));
    }
    return kept ? codec.reader(type, call.context()) : codec.borrowingReader(type, call.context());
  }
}
