package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.VariableCodec;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.JavaSource;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.SqlValue;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call in a query: its arguments' types and its constants. It is plain data, with no field of a
 * generic type, so that a plan can carry it to where none of that is known.
 */
public final class CallSite implements Serializable {
  private static final long serialVersionUID = 1;

  private final SqlType[] types;

  /** Packed like a state; null for an argument that is no constant, and empty for NULL. */
  private final byte[][] constants;

  /** The types as the planner spelled them, which the rest of the plan was built on. */
  private final String[] typeNames;

  /** Null until it has been computed, and for a function that declares it. */
  final @Nullable String resultType;

  /** A call of which nothing is known yet. */
  public CallSite() {
    this(new SqlType[0], new byte[0][], new String[0], null);
  }

  private CallSite(
      SqlType[] types, byte[][] constants, String[] typeNames, @Nullable String resultType) {
    this.types = types;
    this.constants = constants;
    this.typeNames = typeNames;
    this.resultType = resultType;
  }

  /**
   * This call with the arguments that the engine now shows.
   *
   * @param known for each argument, its value if it is a constant
   * @param isPlanning false where the rest of the plan has been built already
   */
  public CallSite with(
      List<SqlType> given, List<@Nullable Source> known, Host host, boolean isPlanning) {
    boolean wasPlanned = types.length == given.size();
    byte[][] packed = new byte[given.size()][];
    for (int i = 0; i < packed.length; i++) {
      SqlType type = given.get(i);
      Source constant = known.get(i);
      if (constant != null && !type.contains(SqlKind.OTHER)) {
        packed[i] = pack(type, constant, new CallContext(host));
      } else if (type.kind() == SqlKind.VOID) {
        packed[i] = new byte[0];
      } else if (wasPlanned && type.toString().equals(types[i].toString())) {
        packed[i] = constants[i]; // Optimizers and vectorizers turn constants into columns.
      }
    }
    boolean keepsPlan = wasPlanned && !isPlanning;
    return new CallSite(
        given.toArray(new SqlType[0]),
        packed,
        keepsPlan ? typeNames : given.stream().map(SqlType::toString).toArray(String[]::new),
        keepsPlan ? resultType : null);
  }

  public CallSite withResultType(String type) {
    return new CallSite(types, constants, typeNames, type);
  }

  private static byte[] pack(SqlType type, Source constant, CallContext context) {
    Codec<SqlValue> codec = VariableCodec.valuesOf(type);
    SqlValue value = codec.reader(type, context).readNullable(constant, 0);
    return value == null
        ? new byte[0]
        : new PartialWriter(codec.packer(context, ""), value).bytes();
  }

  /** Null for an argument that is no constant. */
  @Nullable Source constant(int index, CallContext context) {
    byte[] packed = constants[index];
    if (packed == null) {
      return null;
    }
    Packer<SqlValue> packer = VariableCodec.valuesOf(types[index]).packer(context, "");
    return JavaSource.of(
        types[index], packed.length == 0 ? null : PartialReader.readInto(null, packer, packed));
  }

  public List<SqlType> types() {
    return Arrays.asList(types);
  }

  List<String> typeNames() {
    return Arrays.asList(typeNames);
  }
}
