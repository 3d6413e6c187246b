package io.hivefn.testkit.session;

import eu.maveniverse.maven.mima.context.ContextOverrides;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the settings of the user's Maven, which does not hand them to a test's JVM. */
final class MavenSetup {
  private MavenSetup() {}

  static ContextOverrides.Builder overrides() throws IOException {
    ContextOverrides.Builder overrides = ContextOverrides.create().withUserSettings(true);
    installation().ifPresent(overrides::withMavenSystemHomeOverride);
    option("(?:-s|--settings)[ =]").ifPresent(overrides::withUserSettingsXmlOverride);
    option("(?:-gs|--global-settings)[ =]").ifPresent(overrides::withGlobalSettingsXmlOverride);
    Optional<Path> repository = option("-Dmaven\\.repo\\.local=");
    if (!repository.isPresent()) {
      // Surefire's, which also an IDE's Maven sets.
      repository = Optional.ofNullable(System.getProperty("localRepository")).map(Paths::get);
    }
    repository.ifPresent(overrides::withLocalRepositoryOverride);
    if (Pattern.compile("\\s(?:-o|--offline)\\s").matcher(commandLine()).find()) {
      overrides.offline(true);
    }
    return overrides;
  }

  /** The mvn script exports the first, and Maven reads the others. */
  private static String commandLine() {
    StringBuilder all = new StringBuilder(" ");
    for (String variable : new String[] {"MAVEN_CMD_LINE_ARGS", "MAVEN_ARGS", "MAVEN_OPTS"}) {
      all.append(System.getenv().getOrDefault(variable, "")).append(' ');
    }
    return all.toString();
  }

  /** A relative path starts where the command was typed. The quotes around one are gone. */
  private static Optional<Path> option(String name) {
    Matcher found = Pattern.compile("\\s" + name + "(.+?\\.xml|\\S+)\\s").matcher(commandLine());
    if (!found.find()) {
      return Optional.empty();
    }
    Path from =
        Paths.get(System.getProperty("hivefn.caller", System.getenv().getOrDefault("PWD", "")));
    Path firstWord = from.resolve(found.group(1).split(" ", 2)[0]);
    Path whole = from.resolve(found.group(1));
    return Optional.of(Files.exists(whole) ? whole : firstWord);
  }

  /** Its conf/settings.xml is where many have their mirror. */
  private static Optional<Path> installation() throws IOException {
    if (System.getenv("MAVEN_HOME") != null || System.getProperty("maven.home") != null) {
      return Optional.empty(); // The resolver reads these itself.
    }
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      Path program = Paths.get(folder, "mvn");
      if (Files.isRegularFile(program)) {
        return Optional.of(program.toRealPath().resolve("../..").normalize());
      }
    }
    return Optional.empty();
  }
}
