package io.hivefn.testkit.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.context.Runtimes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.TransferEvent;
import org.eclipse.aether.util.filter.DependencyFilterUtils;
import org.eclipse.aether.util.repository.SimpleArtifactDescriptorPolicy;

/** Fetches jars into the user's local repository, as the user's own Maven would. */
public final class MavenJars {
  /** After an artifact, it leaves out all that the artifact depends on. */
  public static final String ALONE = " alone";

  private MavenJars() {}

  /**
   * The class path of some artifacts. It is noted in the local repository, so a later call needs no
   * network.
   *
   * @param name what the progress shows
   * @param artifacts each as {@code group:artifact:version}
   * @param excluded each as {@code group:artifact}, where the artifact may be a star
   */
  public static List<Path> fetch(String name, List<String> artifacts, List<String> excluded)
      throws IOException {
    ContextOverrides overrides =
        MavenSetup.overrides()
            // Hive's POMs name repositories that are gone.
            .ignoreArtifactDescriptorRepositories(true)
            // Or a POM that a mirror lacks would leave a hole in the class path.
            .artifactDescriptorPolicy(new SimpleArtifactDescriptorPolicy(false, true))
            .configProperties(Collections.singletonMap("aether.dependencyCollector.impl", "bf"))
            .transferListener(new Progress(name))
            .build();
    try (Context maven = Runtimes.INSTANCE.getRuntime().create(overrides)) {
      Path repository = maven.repositorySystemSession().getLocalRepository().getBasedir().toPath();
      UUID hash = UUID.nameUUIDFromBytes((artifacts + " " + excluded).getBytes(UTF_8));
      Path note = repository.resolve("io/hivefn/class-paths/" + name + "-" + hash + ".txt");
      if (Files.exists(note)) {
        List<Path> jars =
            Files.readAllLines(note).stream().map(repository::resolve).collect(toList());
        if (jars.stream().allMatch(Files::exists)) {
          return jars;
        }
      }
      List<Path> jars = resolve(maven, artifacts, excluded);
      Path draft = Files.createTempFile(Files.createDirectories(note.getParent()), name, ".tmp");
      Files.write(
          draft, jars.stream().map(jar -> repository.relativize(jar).toString()).collect(toList()));
      Files.move(draft, note, StandardCopyOption.ATOMIC_MOVE);
      return jars;
    } catch (DependencyResolutionException | IllegalStateException e) {
      throw new IOException(reasonOf(e), e);
    }
  }

  private static List<Path> resolve(Context maven, List<String> artifacts, List<String> excluded)
      throws DependencyResolutionException {
    CollectRequest wanted = new CollectRequest().setRepositories(maven.remoteRepositories());
    for (String artifact : artifacts) {
      List<Exclusion> exclusions =
          (artifact.endsWith(ALONE) ? Collections.singletonList("*:*") : excluded)
              .stream()
                  .map(each -> each.split(":", 2))
                  .map(parts -> new Exclusion(parts[0], parts[1], "*", "*"))
                  .collect(toList());
      wanted.addDependency(
          new Dependency(
              new DefaultArtifact(artifact.replace(ALONE, "")), "compile", false, exclusions));
    }
    return maven
        .repositorySystem()
        .resolveDependencies(
            maven.repositorySystemSession(),
            new DependencyRequest(wanted, DependencyFilterUtils.classpathFilter("runtime")))
        .getArtifactResults()
        .stream()
        .map(result -> result.getArtifact().getFile().toPath().toAbsolutePath())
        .filter(file -> file.toString().endsWith(".jar"))
        .collect(toList());
  }

  /** The innermost message that still names the artifact and the repository. */
  private static String reasonOf(Exception failure) {
    Throwable chosen = failure;
    for (Throwable each = failure; each != null; each = each.getCause()) {
      if (each.getClass().getName().matches("org\\.(eclipse\\.aether|apache\\.maven)\\..*")) {
        chosen = each;
      }
    }
    return String.valueOf(chosen.getMessage()).replaceAll("\\s+", " ");
  }

  /** A line at the first download, and then one every few seconds. */
  private static final class Progress extends AbstractTransferListener {
    private final String name;
    private long files;
    private long bytes;
    private long shownAt;
    private boolean hasBegun;

    Progress(String name) {
      this.name = name;
    }

    @Override
    public synchronized void transferInitiated(TransferEvent event) {
      if (!hasBegun) {
        hasBegun = true;
        shownAt = System.nanoTime();
        System.err.println("Fetching " + name + ", which is needed only once.");
      }
    }

    @Override
    public synchronized void transferProgressed(TransferEvent event) {
      bytes += event.getDataLength();
      if (System.nanoTime() - shownAt > TimeUnit.SECONDS.toNanos(3)) {
        shownAt = System.nanoTime();
        System.err.println("Fetching " + name + ": " + files + " files, " + (bytes >> 20) + " MB");
      }
    }

    @Override
    public synchronized void transferSucceeded(TransferEvent event) {
      files++;
    }
  }
}
