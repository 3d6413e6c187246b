package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.dictionary;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordListFileTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '云原生'                     | 云原生/null/1000
          '\u3000 云原生\u00A0\t'      | 云原生/null/1000
          '云原生\tnz\t30'             | 云原生/nz/30
          '云原生 \t nz \t\t 30 \t'    | 云原生/nz/30
          '云原生\t30'                 | 云原生/null/30
          '云原生\t品牌'               | 云原生/品牌/1000
          '云原生 30 nz'               | 云原生/nz/30
          '云原生  30  tech'           | 云原生/tech/30
          '云原生 nz 30'               | 云原生/nz/30
          '雲原生\u3000３０'           | 云原生/null/30
          '云原生 nz'                  | 云原生/nz/1000
          '云原生 0'                   | 云原生/null/1
          '云原生 99999999999999'      | 云原生/null/1000000000
          'New  York'                  | new york/null/1000
          'New York 30 ns'             | new york/ns/30
          'ｉPhone 15\tnz'             | iphone 15/nz/1000
          '"云原生"\t"nz"\t"30"'      | 云原生/nz/30
          '""'                         | ""/null/1000
          '云闪送达 ntc 12'            | 云闪送达/ntc/12
          '云闪送达 n 2 v 1'           | 云闪送达/n/2
          '云闪送达\tn\t2.0E+01'        | 云闪送达/n/20
          '云闪送达 nr2'               | 云闪送达/nr2/1000
          '云闪送达  yun2 shan3 song4 da2' | 云闪送达/null/1000
          '云闪送达\t120s'             | 云闪送达/null/1000
          '云闪送达\tyun shan song da\t7' | 云闪送达/null/7
          'kind of'                    | kind of/null/1000
          '#'                          | #/null/1000
          '//'                         | ///null/1000
          '2026'                       | 2026/null/1000
          """)
  void readsALineAsPeopleWriteIt(String line, String entry) throws IOException {
    assertThat(read(line.getBytes(UTF_8))).containsExactly(entry);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
  void readsEachEncodingAndLineEnding(Charset charset, boolean marked) throws IOException {
    String content = (marked ? "\uFEFF" : "") + "甲\r\n\r\n \t\n乙\r𠮷\n";
    assertThat(read(content.getBytes(charset)))
        .containsExactly("甲/null/1000", "乙/null/1000", "𠮷/null/1000");
  }

  @Test
  void refusesUtf16WithoutAMarkEvenIfItIsValidUtf8() {
    assertThatThrownBy(() -> read("abc".getBytes(UTF_16BE)))
        .hasMessageStartingWith("line 1 is neither UTF-8");
  }

  @Test
  void theOtherLinesSettleWhatOneLeavesOpen() throws IOException {
    String open = "iPhone 15\nvitamin a\n小米 su7\n";
    assertThat(read((open + "词\n".repeat(30)).getBytes(UTF_8)))
        .startsWith(
            "iphone 15/null/1000", "vitamin a/null/1000", "小米 su7/null/1000", "词/null/1000");
    assertThat(read((open + "好 3 a\n".repeat(30)).getBytes(UTF_8)))
        .startsWith("iphone/null/15", "vitamin/a/1000", "小米/su7/1000", "小米 su7/null/1000", "好/a/3");
    assertThat(read(("小米 14\n" + "词\n".repeat(30)).getBytes(UTF_8)))
        .startsWith("小米/null/14", "小米 14/null/1000");
  }

  @Test
  void whatStaysOpenIsRefused() {
    assertThatThrownBy(() -> dictionary("词\n词\n词\n好 3\niPhone 15"))
        .hasMessageStartingWith(
            "line 5 ends with a number that may be a frequency or part of a phrase");
    assertThatThrownBy(() -> dictionary("1\t云闪送\n2\t盲盒"))
        .hasMessageStartingWith("line 1 starts with a number");
  }

  @Test
  void anEmptyFileHasNoWords() throws IOException {
    assertThat(read(new byte[0])).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"GBK, 3", "Big5, 3", "X-UTF-32LE-BOM, 1"})
  void refusesOtherEncodings(Charset charset, int line) {
    assertThatThrownBy(() -> read("abc\r\ndef\r\n中文".getBytes(charset)))
        .hasMessageStartingWith("line " + line + " is neither UTF-8")
        .hasMessageEndingWith("save the file as UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '机密\t文件\t内容' | has several Chinese words
          '机密,n,100'      | has commas or semicolons between its columns
          '机密;100;n'      | has commas or semicolons between its columns
          """)
  void namesABadLineWithoutQuotingIt(String line, String problem) {
    assertThatThrownBy(() -> dictionary("好词\n\n" + line))
        .hasMessageStartingWith("line 3 " + problem)
        .hasMessageNotContaining("机密");
  }

  @Test
  void refusesAnOverlongWord() throws IOException {
    assertThat(read("长".repeat(100).getBytes(UTF_8))).hasSize(1);
    assertThatThrownBy(() -> dictionary("长".repeat(101)))
        .hasMessageStartingWith("line 1 has a word of more than 100 characters");
  }

  @Test
  void refusesAnOversizedFile() {
    assertThatThrownBy(() -> read(new byte[(16 << 20) + 1])).hasMessageContaining("at most 16 MB");
  }

  private static List<String> read(byte[] content) throws IOException {
    List<String> entries = new ArrayList<>();
    WordListFile.forEachEntry(
        new ByteArrayInputStream(content),
        entry -> entries.add(entry.word + "/" + entry.tag + "/" + entry.frequency));
    return entries;
  }
}
