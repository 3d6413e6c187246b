package io.hivefn.functions.ip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XdbLayoutTest {
  /** Alone, the record would fit both layouts of five fields. */
  @ParameterizedTest
  @CsvSource({
    "中国|0|吉林|长春|联通, 英国|0|伦敦|0|BT, 英国/伦敦/null",
    "中国|吉林|长春|联通|CN, Singapore|0|Singapore|0|SG, Singapore/null/Singapore"
  })
  void theOtherRecordsSettleWhatOneLeavesOpen(String usual, String record, String place) {
    List<String> records = new ArrayList<>(Collections.nCopies(20, usual));
    records.add(record);
    Region region = XdbLayout.recognize(records).read(record);
    assertThat(region.country + "/" + region.province + "/" + region.city).isEqualTo(place);
    assertThatThrownBy(() -> XdbLayout.recognize(List.of(record)).read(record))
        .hasMessageContaining("Name each in the third argument");
  }
}
