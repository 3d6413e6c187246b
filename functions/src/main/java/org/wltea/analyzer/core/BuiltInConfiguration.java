package org.wltea.analyzer.core;

import java.util.Collections;
import java.util.List;
import org.wltea.analyzer.cfg.Configuration;

/**
 * IK's own word lists and no others. Its default obeys any IKAnalyzer.cfg.xml on the class path.
 */
final class BuiltInConfiguration implements Configuration {
  private final boolean smart;

  BuiltInConfiguration(boolean smart) {
    this.smart = smart;
  }

  @Override
  public boolean useSmart() {
    return smart;
  }

  @Override
  public void setUseSmart(boolean useSmart) {
    throw new UnsupportedOperationException("threads share this configuration");
  }

  @Override
  public String getMainDictionary() {
    return "org/wltea/analyzer/dic/main2012.dic";
  }

  @Override
  public String getQuantifierDicionary() {
    return "org/wltea/analyzer/dic/quantifier.dic";
  }

  @Override
  public List<String> getExtDictionarys() {
    return Collections.emptyList();
  }

  @Override
  public List<String> getExtStopWordDictionarys() {
    return Collections.emptyList();
  }
}
