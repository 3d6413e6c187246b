package io.hivefn.functions.agents;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A browser or a system, as far as it is known. */
final class Product {
  final @Nullable String name;
  final @Nullable String version;

  /** Other is the name that ua-parser has for none. */
  Product(String name, @Nullable String... versionParts) {
    this.name = name.equals("Other") ? null : name;
    String joined =
        Stream.of(versionParts)
            .filter(part -> part != null && !part.isEmpty())
            .collect(joining("."));
    version = joined.isEmpty() ? null : joined.replace('_', '.');
  }
}
