package io.hivefn.runtime.spark.expression;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.function.AggregateOverload;
import io.hivefn.runtime.core.function.TableOverload;
import io.hivefn.runtime.session.Reflection;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataTypes;

/** A function whose generated declaration belongs to this runtime. */
public final class NativeFunction {
  private final Class<?> declared;

  private NativeFunction(Class<?> declared) {
    this.declared = declared;
  }

  /** Whether some runtime that knows Spark has made the class. It need not be loadable. */
  public static boolean isDeclared(String className, ClassLoader loader) {
    return loader.getResource(className.replace('.', '/') + "Declaration.class") != null;
  }

  /** Empty for any other class. */
  public static Optional<NativeFunction> of(String className, ClassLoader loader) {
    if (!isDeclared(className, loader)) {
      return Optional.empty();
    }
    try {
      return Optional.<Class<?>>of(Class.forName(className + "Declaration", false, loader))
          .filter(
              type ->
                  Arrays.stream(type.getDeclaredFields())
                      .anyMatch(field -> field.getType() == Declaration.class))
          .map(NativeFunction::new);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(className, e);
    }
  }

  /** Fails unless this Spark has all that the expressions need, and needs no more of them. */
  public static void link() {
    Class<?> table = TableExpression.leafClass();
    for (Class<?> type :
        Arrays.asList(
            ScalarExpression.Compiled.class,
            ScalarExpression.Lazy.class,
            table,
            ObjectAggregate.class,
            WordAggregate.class,
            WordExpression.class,
            WindowCall.class,
            WindowStep.class)) {
      Arrays.stream(type.getMethods())
          .filter(
              method ->
                  Modifier.isAbstract(method.getModifiers())
                      && !method.getName().contains("_setter_"))
          .filter(
              method ->
                  Arrays.stream(type.getMethods())
                      .noneMatch(
                          own ->
                              !Modifier.isAbstract(own.getModifiers())
                                  && own.getName().equals(method.getName())))
          .forEach(
              method -> {
                throw new LinkageError("it wants " + method);
              });
    }
    Object unused =
        Arrays.asList(
            JavaCode.blockOf(""),
            WordAggregate.newSlot(DataTypes.LongType, false),
            CatalystCall.refusal(""));
  }

  public String usage() {
    return (String) requireNonNull(Reflection.field(declared, "USAGE", declared));
  }

  public String help() {
    return (String) requireNonNull(Reflection.field(declared, "HELP", declared));
  }

  /** Gives the expression for a Seq of arguments, or refuses the query. */
  public Expression call(String name, Object arguments) {
    CatalystCall call = new CatalystCall(name, declared, Scala.listOf(arguments));
    if (call.function().isWindow()) {
      WindowCall.checkClause(call);
      call.check();
      return new WindowCall(call, Scala.seqOf(call.arguments));
    }
    Overload overload = call.check().overload();
    if (overload instanceof TableOverload) {
      return TableExpression.of(call);
    }
    if (!(overload instanceof AggregateOverload)) {
      return ScalarExpression.of(call);
    }
    int words = ((AggregateOverload<?>) overload).partial.words;
    return words > 0
        ? new WordAggregate(call, Scala.seqOf(call.arguments), words)
        : new ObjectAggregate(call, Scala.seqOf(call.arguments), 0, 0);
  }
}
