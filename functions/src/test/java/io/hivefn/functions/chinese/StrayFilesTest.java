package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The libraries read their settings once, so each case needs a JVM of its own. */
class StrayFilesTest {
  @TempDir Path folder;
  @TempDir Path output;

  @Test
  void aCleanStartLogsNoErrors() throws Exception {
    assertThat(runChild(""))
        .contains("not find library.properties") // Or Ansj's log would be going nowhere.
        .doesNotContain("SEVERE", "ERROR", "Exception");
  }

  @Test
  void filesInTheWorkingDirectoryAndOnTheClassPathAreIgnored() throws Exception {
    write("library/default.dic", "绝绝子\tn\t1000");
    write("library/ambiguity.dic", "字\tn\t符串\tn");
    write("extra.dic", "绝绝子");
    write("stop.dic", "测试");
    write(
        "library.properties",
        """
        dic=library/default.dic
        ambiguity=library/ambiguity.dic
        crf=missing.model
        isNameRecognition=false
        isNumRecognition=false
        isQuantifierRecognition=false
        isNewWord=false
        """);
    write(
        "IKAnalyzer.cfg.xml",
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
        <properties>
          <entry key="ext_dict">extra.dic</entry>
          <entry key="ext_stopwords">stop.dic</entry>
        </properties>
        """);
    runChild(folder + File.pathSeparator);
  }

  private void write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), content);
  }

  /** Checks that the child prints nothing and cuts as this JVM does. Returns its log. */
  private String runChild(String classPathPrefix) throws Exception {
    Path results = output.resolve("results");
    ChildJvm child =
        ChildJvm.run(
            folder,
            output,
            "-Duser.language=en",
            // Ansj then logs to standard error, whichever frameworks are on the class path.
            "-Ddruid.logType=jdkLog",
            "-cp",
            classPathPrefix + System.getProperty("java.class.path"),
            Child.class.getName(),
            results.toString());
    assertThat(child.out()).isEmpty();
    assertThat(Files.readString(results)).isEqualTo(Child.results());
    return child.log();
  }

  static final class Child {
    private Child() {}

    public static void main(String[] args) throws IOException {
      Files.writeString(Path.of(args[0]), results());
    }

    static String results() {
      return Stream.of(Segmenter.values())
          .map(segmenter -> segmenter + " " + segmenter.cut("李太白的3.5个测试字符串绝绝子"))
          .collect(joining("\n"));
    }
  }
}
