package io.hivefn.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Parsing gives a model, and emitting needs nothing else. */
class ImportRulesTest {
  private static final JavaClasses PROCESSOR = new ClassFileImporter().importPath("target/classes");

  private static void forbid(String from, String... to) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(PROCESSOR);
  }

  @Test
  void neverLoadsHiveOrTheRuntime() {
    forbid("io.hivefn.processor..", "org.apache..", "io.hivefn.runtime..");
  }

  @Test
  void theModelHoldsNoElementOfTheCompiler() {
    forbid(
        "io.hivefn.processor.model..",
        "javax..",
        "io.hivefn.processor.parse..",
        "io.hivefn.processor.emit..");
  }

  @Test
  void parsingAndEmittingMeetOnlyInTheModel() {
    forbid("io.hivefn.processor.parse..", "io.hivefn.processor.emit..");
    forbid("io.hivefn.processor.emit..", "io.hivefn.processor.parse..", "javax.lang.model.type..");
  }

  @Test
  void theEmittersHaveNoCycles() {
    slices().matching("io.hivefn.processor.emit.(*)").should().beFreeOfCycles().check(PROCESSOR);
  }
}
