package io.hivefn.runtime.call;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.PlannedArgument;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.SqlValue;
import io.hivefn.runtime.codec.ValueWriter;
import io.hivefn.runtime.codec.VariableCodec;
import io.hivefn.runtime.engine.MixedConstants;
import io.hivefn.runtime.engine.Whereabouts;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.session.SessionFacts;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * One call in a query: its arguments' types, its constants and its session. It is plain data, with
 * no field of a generic type, so that Kryo carries it to where none of that is known.
 */
public final class CallSite implements Serializable {
  private static final long serialVersionUID = 1;

  private final TypeInfo[] types;

  /** Packed like a state; null for an argument that is no constant, and empty for NULL. */
  private final byte[][] constants;

  private final SessionFacts session;

  /** The types as the planner spelled them, which the rest of the plan was built on. */
  private final String[] typeNames;

  /** Null until it has been computed, and for a function that declares it. */
  final @Nullable String resultType;

  /** A call of which nothing is known yet. */
  public CallSite() {
    this(new TypeInfo[0], new byte[0][], new SessionFacts(), new String[0], null);
  }

  private CallSite(
      TypeInfo[] types,
      byte[][] constants,
      SessionFacts session,
      String[] typeNames,
      @Nullable String resultType) {
    this.types = types;
    this.constants = constants;
    this.session = session;
    this.typeNames = typeNames;
    this.resultType = resultType;
  }

  /** This call with the arguments that the engine now shows, and its session if that is at hand. */
  public CallSite with(Declaration function, ObjectInspector[] arguments) {
    SessionFacts facts = function.refreshed(session);
    boolean wasPlanned = types.length == arguments.length;
    TypeInfo[] given = new TypeInfo[arguments.length];
    byte[][] packed = new byte[arguments.length][];
    for (int i = 0; i < arguments.length; i++) {
      given[i] = TypeInfoUtils.getTypeInfoFromObjectInspector(arguments[i]);
      if (arguments[i] instanceof ConstantObjectInspector
          && !SqlType.of(arguments[i]).contains(SqlKind.OTHER)) {
        packed[i] = pack((ConstantObjectInspector) arguments[i], new Scope(facts));
      } else if (SqlType.of(arguments[i]).kind() == SqlKind.VOID) {
        packed[i] = new byte[0];
      } else if (wasPlanned && given[i].equals(types[i])) {
        packed[i] = constants[i]; // Optimizers and the vectorizer turn constants into columns.
      }
    }
    return wasPlanned && !Whereabouts.hasSession()
        ? new CallSite(given, packed, facts, typeNames, resultType)
        : new CallSite(
            given,
            packed,
            facts,
            Arrays.stream(given).map(TypeInfo::getTypeName).toArray(String[]::new),
            null);
  }

  /** The same call, with its session if that is at hand. */
  public CallSite inSession(Declaration function) {
    return new CallSite(types, constants, function.refreshed(session), typeNames, resultType);
  }

  public CallSite withResultType(String type) {
    return new CallSite(types, constants, session, typeNames, type);
  }

  private static byte[] pack(ConstantObjectInspector constant, Scope scope) {
    MixedConstants.mend(constant);
    Codec<SqlValue> codec = VariableCodec.valuesOf(SqlType.of(constant));
    SqlValue value =
        codec.reader(constant, scope).readNullable(constant.getWritableConstantValue());
    return value == null
        ? new byte[0]
        : new PartialWriter(codec.packer(scope, ""), value).partial().copyBytes();
  }

  /** Hive's standard inspectors for the arguments' types. */
  public ObjectInspector[] inspectors() {
    return inspectorsOf(types);
  }

  public static ObjectInspector[] inspectorsOf(TypeInfo[] types) {
    return Arrays.stream(types)
        .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
        .toArray(ObjectInspector[]::new);
  }

  List<SqlType> types() {
    return Arrays.stream(inspectors()).map(SqlType::of).collect(toList());
  }

  List<String> typeNames() {
    return Arrays.asList(typeNames);
  }

  public SessionFacts session() {
    return session;
  }

  boolean isConstant(int index) {
    return constants[index] != null;
  }

  Constant constant(int index, Scope scope) {
    Codec<SqlValue> codec =
        VariableCodec.valuesOf(
            SqlType.of(TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(types[index])));
    if (constants[index].length == 0) {
      return new Constant(SqlKind.VOID.inspector(), null, scope);
    }
    ValueWriter<SqlValue> writer = codec.writer(scope);
    return new Constant(
        writer.inspector(),
        writer.write(PartialReader.read(codec.packer(scope, ""), constants[index])),
        scope);
  }

  PlannedArgument argument(int index, Scope scope) {
    return new PlannedArgument() {
      @Override
      public boolean isConstant() {
        return CallSite.this.isConstant(index);
      }

      @Override
      public <T> @Nullable T read(Codec<T> wanted) {
        return constant(index, scope).read(wanted);
      }
    };
  }
}
