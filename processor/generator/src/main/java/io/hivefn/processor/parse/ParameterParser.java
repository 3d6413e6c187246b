package io.hivefn.processor.parse;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.AggregateStateParameter;
import io.hivefn.processor.model.CounterParameter;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.PreparedParameter;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.TaskIdParameter;
import io.hivefn.processor.model.TypeOfParameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/**
 * Gives each of a method's parameters its role. One is read when it is first needed, since they
 * refer to each other.
 */
final class ParameterParser {
  private final Site site;
  private final Kind kind;
  private final Faults faults;
  private final List<VariableElement> declared;
  private final LoaderParser loaders;
  private final Map<VariableElement, Parameter> parsed = new HashMap<>();

  /** Those that SQL passes, in order. */
  private final List<VariableElement> arguments;

  ParameterParser(Site site, Kind kind, Faults faults) {
    this.faults = faults;
    this.site = site;
    this.kind = kind;
    declared = new ArrayList<>(site.method.getParameters());
    loaders = new LoaderParser(site, this);
    arguments =
        declared.stream()
            .filter(each -> faults.attempt(() -> isArgument(each)).orElse(true))
            .collect(toList());
  }

  private static void rejectClashes(VariableElement parameter) {
    List<String> present =
        Annotations.ON_PARAMETERS.stream()
            .filter(name -> Annotations.has(parameter, name))
            .collect(toList());
    if (present.size() > 1
        && Arrays.asList("State", "TypeOf", "Counter", "TaskId").contains(present.get(0))) {
      throw Problem.ANNOTATIONS_CLASH.at(parameter, present.get(0), present.get(1));
    }
  }

  private boolean isArgument(VariableElement parameter) {
    return !isState(parameter)
        && Stream.of("TypeOf", "Counter", "TaskId", "Setting")
            .noneMatch(name -> Annotations.has(parameter, name))
        && !loaders.takesNothing(parameter);
  }

  /** Of either sort. */
  boolean isState(VariableElement parameter) {
    return Annotations.has(parameter, "State")
        || (kind == Kind.AGGREGATE && parameter.equals(declared.get(0)));
  }

  boolean isPassedBySql(VariableElement parameter) {
    return arguments.contains(parameter);
  }

  List<VariableElement> declared() {
    return declared;
  }

  /** Those without a fault. */
  List<Parameter> all() {
    List<Parameter> sound = new ArrayList<>();
    boolean afterDefault = false;
    boolean afterState = false;
    for (VariableElement each : declared) {
      if (isState(each) && afterState) {
        faults.add(
            (kind == Kind.AGGREGATE ? Problem.ROW_STATE_IN_AGGREGATE : Problem.SECOND_ROW_STATE)
                .at(each));
        continue;
      }
      afterState |= isState(each);
      Optional<Parameter> parameter = faults.attempt(() -> of(each));
      parameter.ifPresent(sound::add);
      if (parameter.isPresent() && arguments.contains(each)) {
        boolean required = parameter.get().ifSql().allMatch(SqlParameter::isRequired);
        if (required && afterDefault) {
          faults.add(Problem.DEFAULT_NOT_TRAILING.at(each));
        }
        afterDefault |= !required;
      }
    }
    return sound;
  }

  Parameter of(VariableElement parameter) {
    Parameter known = parsed.get(parameter);
    if (known == null) {
      known = parse(parameter);
      parsed.put(parameter, known);
    }
    return known;
  }

  private Parameter parse(VariableElement parameter) {
    rejectClashes(parameter);
    String name = parameter.getSimpleName().toString();
    TypeName java = site.nameOf(parameter.asType(), parameter);
    if (arguments.contains(parameter)) {
      SqlParameter argument =
          new SqlParameterParser(site, loaders)
              .parse(parameter, arguments.indexOf(parameter), isVarargs(parameter));
      if (argument.lazy() && kind != Kind.SCALAR) {
        throw Problem.SUPPLIER_OUTSIDE_SCALAR.at(parameter);
      }
      return argument;
    }
    if (isState(parameter)) {
      return kind == Kind.AGGREGATE
          ? AggregateStateParameter.of(name, java)
          : new RowStateParser(site, this).parse(parameter);
    }
    if (Annotations.has(parameter, "TypeOf")) {
      return typeOf(parameter);
    }
    if (Annotations.has(parameter, "Counter")) {
      requireType(parameter, "Counter", ClassName.get(LongConsumer.class), "LongConsumer");
      return CounterParameter.of(name, java, nameIn(parameter, "Counter"));
    }
    if (Annotations.has(parameter, "TaskId")) {
      requireType(parameter, "TaskId", TypeName.INT, "plain int");
      return TaskIdParameter.of(name);
    }
    if (Annotations.has(parameter, "Setting")) {
      return SettingParameter.of(
          name,
          java,
          nameIn(parameter, "Setting"),
          new SqlParameterParser(site, loaders).parseSetting(parameter));
    }
    if (Annotations.has(parameter, "Default")) {
      throw Problem.ANNOTATIONS_CLASH.at(
          parameter, "Default", "Prepared with a loader that takes nothing");
    }
    return PreparedParameter.of(name, java, loaders.parse(parameter));
  }

  private boolean isVarargs(VariableElement parameter) {
    return site.method.isVarArgs() && parameter.equals(declared.get(declared.size() - 1));
  }

  /** The parameter may also be one of a method that takes options. */
  TypeOfParameter typeOf(VariableElement parameter) {
    String named = nameIn(parameter, "TypeOf");
    VariableElement argument =
        arguments.stream()
            .filter(each -> each.getSimpleName().contentEquals(named))
            .findFirst()
            .orElseThrow(() -> Problem.NO_SUCH_ARGUMENT.at(parameter, named, namesOf(arguments)));
    boolean varargs = isVarargs(argument);
    TypeName java =
        varargs ? ParameterizedTypeName.get(List.class, String.class) : ClassName.get(String.class);
    requireType(parameter, "TypeOf", java, varargs ? "List<String>" : "String");
    return TypeOfParameter.of(
        named + (varargs ? "Types" : "Type"), java, arguments.indexOf(argument), varargs);
  }

  static String namesOf(List<VariableElement> parameters) {
    return parameters.isEmpty()
        ? "(none)"
        : parameters.stream().map(VariableElement::getSimpleName).collect(joining(", "));
  }

  private void requireType(
      VariableElement parameter, String annotation, TypeName wanted, String spelled) {
    if (!site.nameOf(parameter.asType(), parameter).equals(wanted)) {
      throw Problem.HIDDEN_TYPE.at(parameter, annotation, spelled);
    }
  }

  private static String nameIn(VariableElement parameter, String annotation) {
    String name =
        Annotations.find(parameter, annotation)
            .orElseThrow(Unresolved::new)
            .get("value", String.class);
    if (name.isEmpty() || !name.equals(name.trim())) {
      throw Problem.BLANK_NAME.at(parameter, annotation);
    }
    return name;
  }
}
