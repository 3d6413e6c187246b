package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Hdfs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;

/** A session whose jars are on an HDFS, which its launch starts. */
abstract class HdfsSession extends Session {
  Hdfs hdfs;

  @Override
  String addressOf(Path jar) throws IOException {
    return hdfs.upload(jar);
  }

  @Override
  @AfterAll
  void stopEngine() throws IOException {
    super.stopEngine();
    hdfs.close();
  }
}
