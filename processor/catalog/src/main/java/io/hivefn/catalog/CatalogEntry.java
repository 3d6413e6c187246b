package io.hivefn.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the scripts, the index and the test kit need to know of one function. */
public final class CatalogEntry {
  private final List<String> names;
  private final String className;
  private final String source;
  private final String kind;
  private final String summary;
  private final String topic;
  private final List<Example> examples;
  private final Traits traits;

  public CatalogEntry(
      List<String> names,
      String className,
      String source,
      String kind,
      String summary,
      String topic,
      List<Example> examples,
      Traits traits) {
    this.traits = traits;
    this.names = Collections.unmodifiableList(new ArrayList<>(names));
    this.className = className;
    this.source = source;
    this.kind = kind;
    this.summary = summary;
    this.topic = topic;
    this.examples = Collections.unmodifiableList(new ArrayList<>(examples));
  }

  public String name() {
    return names.get(0);
  }

  /** The name, then the aliases. */
  public List<String> names() {
    return names;
  }

  public String className() {
    return className;
  }

  /** The top-level class whose source declares the function. */
  public String source() {
    return source;
  }

  public String kind() {
    return kind;
  }

  /** As Markdown for a table cell. */
  public String summary() {
    return summary;
  }

  /** As Markdown for a heading; empty if its package has no Javadoc. */
  public String topic() {
    return topic;
  }

  public CatalogEntry withTopic(String newTopic) {
    return new CatalogEntry(names, className, source, kind, summary, newTopic, examples, traits);
  }

  public String packageName() {
    return source.substring(0, Math.max(0, source.lastIndexOf('.')));
  }

  /**
   * Its reference page's file. A function may be called readme, and some file systems ignore letter
   * case.
   */
  public String page() {
    return (name().equals("readme") ? "readme-function" : name()) + ".md";
  }

  public List<Example> examples() {
    return examples;
  }

  public Traits traits() {
    return traits;
  }
}
