package io.hivefn.testkit.compare;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.testkit.session.Session;

/** The two functions of a comparison. */
final class Sides {
  /** Their names while they are compared, which hide no function of the user's. */
  static final String OLD = "hivefn_old";

  static final String NEW = "hivefn_new";

  final Session session;
  final String name;
  final String oldClass;
  final String newClass;

  Sides(Session session, CatalogEntry function, String oldClass) {
    this.session = session;
    this.oldClass = oldClass;
    name = function.name();
    newClass = function.className();
  }

  /** What pasted SQL needs first. */
  String declarations() {
    return declaration("old_" + name, oldClass) + "\n" + declaration("new_" + name, newClass);
  }

  /** A text with the names of {@link #declarations}. */
  String forUser(String text) {
    return text.replace(OLD + "(", "old_" + name + "(").replace(NEW + "(", "new_" + name + "(");
  }

  private static String declaration(String function, String className) {
    return "CREATE TEMPORARY FUNCTION " + function + " AS " + Literals.quoted(className) + ";";
  }
}
