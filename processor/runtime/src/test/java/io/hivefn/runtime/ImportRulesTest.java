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
  void usesOnlyTheJdkHiveAndHadoop() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "io.hivefn.runtime..", "java..", "org.apache.hadoop..", "org.jspecify..")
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
  void onlyTheEnginesRoomAndItsFaultsUseReflection() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..hive.engine", "..hive.fault")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Method.class, java.lang.reflect.Field.class)
        .check(RUNTIME);
  }
}
