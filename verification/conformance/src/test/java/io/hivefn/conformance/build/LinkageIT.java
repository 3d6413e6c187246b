package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Every use of Hive and Hadoop in the jars exists on every engine, whether or not a test reaches
 * it.
 */
class LinkageIT {
  /** Uses that are reached only from some Hive on: a class of ours, then what it uses. */
  private static final Map<String, Engine> FIRST_REACHED_ON =
      Map.of(
          ".*/HiveDecimals .*/HiveDecimalWritable\\.(isSet|scale|precision|(de)?serialize64).*",
          Engine.HIVE_3_1,
          ".*/HiveIntervals .*",
          Engine.HIVE_2_1,
          ".*/(RunningFrames|SortKey) .*|.*/(DistinctWindows|WindowClauses) .*isWindowing.*",
          Engine.HIVE_2_3,
          ".*/(Hive3Temporals|HiveInstants|VectorExpressions) .*|.*/hive/vector/.*",
          Engine.HIVE_3_1,
          ".*/RunningFrames .*BasePartitionEvaluator\\.<init>.*;Z\\)V",
          Engine.HIVE_4_0);

  private static final String CONSTRUCTOR_BEFORE_4 =
      ".*/RunningFrames .*BasePartitionEvaluator\\.<init>.*;\\)V";

  private static final String ONLY_ON_SPARK =
      "\\S*/(spark/\\S*|WrappingSpark) .*|.* org/apache/spark/.*";

  private static boolean isReached(String use, Engine engine) {
    if (use.matches(".*/KryoBuffer .*") || (!engine.isSpark() && use.matches(ONLY_ON_SPARK))) {
      return false;
    }
    Engine hive = engine.isSpark() ? Engine.HIVE_2_3 : engine;
    return !(use.matches(CONSTRUCTOR_BEFORE_4) && hive.compareTo(Engine.HIVE_4_0) >= 0)
        && FIRST_REACHED_ON.entrySet().stream()
            .noneMatch(
                guard -> hive.compareTo(guard.getValue()) < 0 && use.matches(guard.getKey()));
  }

  @Test
  void onTheDefaultEngine() throws IOException {
    assertThat(missingOn(Engine.HIVE_4_0)).isEmpty();
  }

  @Tag("engines")
  @ParameterizedTest
  @EnumSource(value = Engine.class, names = "HIVE_4_0", mode = EnumSource.Mode.EXCLUDE)
  void onEveryOther(Engine engine) throws IOException {
    assertThat(missingOn(engine)).isEmpty();
  }

  private static Set<String> missingOn(Engine engine) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar :
        Stream.concat(ClassPaths.of(engine).stream(), Stream.of(Project.FIXTURES, Project.LIBRARY))
            .toList()) {
      urls.add(jar.toUri().toURL());
    }
    Set<String> uses = new TreeSet<>();
    for (Path jar : List.of(Project.FIXTURES, Project.LIBRARY)) {
      Jars.entries(jar)
          .forEach(
              (name, bytes) -> {
                if (name.endsWith(".class") && !name.contains("/shaded/")) {
                  collectUses(bytes, uses);
                }
              });
    }
    assertThat(uses).anyMatch(use -> use.contains("Text.getBytes"));
    try (URLClassLoader files =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Map<String, Set<String>> members = new HashMap<>();
      uses.removeIf(
          use -> {
            String[] parts = use.split("[ .]", 3);
            return !isReached(use, engine)
                || members
                    .computeIfAbsent(parts[1], type -> membersOf(type, files))
                    .contains(parts[2]);
          });
    }
    return uses;
  }

  private static void collectUses(byte[] classFile, Set<String> uses) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    type.methods.forEach(
        method ->
            method.instructions.forEach(
                instruction -> {
                  if (instruction instanceof org.objectweb.asm.tree.MethodInsnNode call) {
                    uses.add(type.name + " " + call.owner + "." + call.name + call.desc);
                  } else if (instruction instanceof org.objectweb.asm.tree.FieldInsnNode field) {
                    uses.add(type.name + " " + field.owner + "." + field.name + field.desc);
                  } else if (instruction
                      instanceof org.objectweb.asm.tree.InvokeDynamicInsnNode lambda) {
                    Arrays.stream(lambda.bsmArgs)
                        .filter(org.objectweb.asm.Handle.class::isInstance)
                        .map(org.objectweb.asm.Handle.class::cast)
                        .forEach(
                            target ->
                                uses.add(
                                    type.name
                                        + " "
                                        + target.getOwner()
                                        + "."
                                        + target.getName()
                                        + target.getDesc()));
                  }
                }));
    uses.removeIf(use -> use.contains(" ["));
  }

  /** With inherited ones, constructors aside. Empty if the class is missing. */
  private static Set<String> membersOf(String name, ClassLoader files) {
    ClassNode type = new ClassNode();
    try (InputStream file = files.getResourceAsStream(name + ".class")) {
      if (file == null) {
        return Set.of();
      }
      new ClassReader(file).accept(type, ClassReader.SKIP_CODE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Set<String> members = new HashSet<>();
    Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
        .forEach(
            parent ->
                membersOf(parent, files).stream()
                    .filter(member -> !member.startsWith("<"))
                    .forEach(members::add));
    boolean isOurs = name.startsWith("io/hivefn/");
    int reachable = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
    type.methods.stream()
        .filter(method -> isOurs || (method.access & reachable) != 0)
        .forEach(method -> members.add(method.name + method.desc));
    type.fields.stream()
        .filter(field -> isOurs || (field.access & reachable) != 0)
        .forEach(field -> members.add(field.name + field.desc));
    return members;
  }
}
