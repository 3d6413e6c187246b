package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * HiveServer2 keeps the class loader of every session that it has closed. The default heap has room
 * for two sessions' segmenters and not for three. For a longer run, give {@code -Dsessions.count=50
 * -Dsessions.heap=700m}.
 */
@Tag("slow")
class ManySessionsIT {
  private static final int SESSIONS = Integer.getInteger("sessions.count", 3);
  private static final String HEAP = System.getProperty("sessions.heap", "550m");

  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS) // Each statement has a limit of its own.
  void theSegmentersOfClosedSessionsDoNotFillTheHeap() throws IOException {
    try (RunningEngine hive =
        new Setup(Engine.HIVE_4_0, "many-sessions")
            .flags("-Xmx" + HEAP, "-XX:+ExitOnOutOfMemoryError")
            .start()) {
      hive.run(
          "CREATE TABLE poets (s string); LOAD DATA LOCAL INPATH '"
              + hive.write("poets.txt", "我叫李太白\n")
              + "' INTO TABLE poets");
      for (int session = 1; session <= SESSIONS; session++) {
        hive.send("!connect");
        hive.register(Project.LIBRARY);
        assertAnswers(
            hive,
            "SELECT ansj_seg(s)[2], ik_seg(s)[3], ansj_seg(s, 0, '', '', 'nlp')[2],"
                + " ansj_keywords(s)[0].word, pos"
                + " FROM poets LATERAL VIEW ansj_terms(s) terms WHERE word = '叫'",
            "李太白\t太白\t李太白\t李太白\tv");
        assertAnswers(hive, "SELECT ansj_seg(s)[2], ik_seg('我叫李太白')[3] FROM poets", "李太白\t太白");
      }
    }
  }

  /**
   * The task runs on the first session's classes, whose loader is closed: Hive's Kryo keeps them.
   */
  private static void assertAnswers(RunningEngine hive, String query, String row) {
    assertThat(hive.run(query)).containsExactly(row);
    assertThat(hive.runInTask(query)).containsExactly(row);
  }
}
