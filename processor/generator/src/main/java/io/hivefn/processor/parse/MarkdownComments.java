package io.hivefn.processor.parse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import org.jspecify.annotations.Nullable;

/**
 * Doc comments that start with three slashes, which JDK 23 brought. Java 8's API has none of what
 * this calls.
 */
final class MarkdownComments {
  private static final Pattern AT_END = Pattern.compile("(?m)^[ \\t]*///(?!/).*\\s*\\z");

  private MarkdownComments() {}

  /** An element's doc comment in Javadoc's usual markup; null if it has none. */
  static @Nullable String docCommentOf(Elements elements, Element element) {
    String comment = elements.getDocComment(element);
    if (comment == null || !isMarkdown(elements, element)) {
      return comment;
    }
    return comment
        .replaceAll("(?ms)^ ?```\\w*$(.*?)^ ?```$", "<pre>{@literal $1}</pre>")
        .replaceAll("`([^`\\n]+)`", "{@code $1}")
        .replaceAll("(?m)^ ?[-*] ", "<li>");
  }

  private static boolean isMarkdown(Elements elements, Element element) {
    try {
      return String.valueOf(
              Elements.class
                  .getMethod("getDocCommentKind", Element.class)
                  .invoke(elements, element))
          .equals("END_OF_LINE");
    } catch (NoSuchMethodException beforeJdk23) {
      return false;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot ask for the kind of a doc comment", e);
    }
  }

  /** Whether such a comment stands before an element, and the compiler has passed it over. */
  static boolean isUnread(ProcessingEnvironment environment, Element element) {
    if (environment.getElementUtils().getDocComment(element) != null
        || !environment.getClass().getName().startsWith("com.sun.tools.javac.")) {
      return false; // Only javac shows a processor the source.
    }
    try {
      ClassLoader javac = environment.getClass().getClassLoader();
      Class<?> treesType = javac.loadClass("com.sun.source.util.Trees");
      Class<?> unitType = javac.loadClass("com.sun.source.tree.CompilationUnitTree");
      Object trees =
          treesType.getMethod("instance", ProcessingEnvironment.class).invoke(null, environment);
      Object path = treesType.getMethod("getPath", Element.class).invoke(trees, element);
      Object unit = path.getClass().getMethod("getCompilationUnit").invoke(path);
      Method positions = treesType.getMethod("getSourcePositions");
      Object start =
          positions
              .getReturnType()
              .getMethod("getStartPosition", unitType, javac.loadClass("com.sun.source.tree.Tree"))
              .invoke(
                  positions.invoke(trees), unit, path.getClass().getMethod("getLeaf").invoke(path));
      CharSequence source =
          ((FileObject) unitType.getMethod("getSourceFile").invoke(unit)).getCharContent(true);
      int end = ((Long) start).intValue();
      return end > 0 && AT_END.matcher(source.subSequence(Math.max(0, end - 1000), end)).find();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot find the source of " + element, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
