package io.hivefn.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

/** The layers that docs/architecture.md describes. */
class ImportRulesTest {
  private static final JavaClasses RUNTIME = new ClassFileImporter().importPath("target/classes");

  @Test
  void usesOnlyTheJdkAndWhatTheEnginesBring() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "io.hivefn..",
            "java..",
            "org.apache.hadoop..",
            "org.apache.spark..",
            "scala..",
            "org.slf4j",
            "com.esotericsoftware.kryo..",
            "org.jspecify..")
        .check(RUNTIME);
  }

  @Test
  void hasNoCycles() {
    slices().matching("io.hivefn.runtime.(**)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void theCoreKnowsNoEngine() {
    classes()
        .that()
        .resideInAPackage("..runtime.core..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "io.hivefn.runtime.core..",
            "java..",
            "org.apache.hadoop.io",
            "org.apache.hadoop.fs..",
            "org.apache.hadoop.conf",
            "org.apache.hadoop.security",
            "org.jspecify..")
        .check(RUNTIME);
  }

  @Test
  void nativeCallsOnSparkNeedNoHive() {
    noClasses()
        .that()
        .resideInAnyPackage("..runtime.spark..", "..runtime.session")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..hive..")
        .check(RUNTIME);
  }

  @Test
  void reflectionStaysInAFewPackages() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..runtime.session", "..spark..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Method.class, java.lang.reflect.Field.class)
        .check(RUNTIME);
  }
}
