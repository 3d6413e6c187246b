package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NewWordsTest {
  private static final List<String> UNKNOWN = List.of("差评", "卷饼", "鸡米花", "云闪送", "快递员");

  /** Each is commoner than any new word, holds together, and has varied neighbours. */
  private static final List<String> PHRASES =
      List.of("两个", "三个小时", "给我", "他们的", "吃了", "很快", "一份", "这是");

  private static final List<String> KNOWN =
      List.of(
          ("今天 味道 包装 速度 商家 已经 朋友 晚上 非常 推荐 觉得 下午 价格 新鲜 电话 公司 喜欢 希望 终于 突然 ， 。 ！ ， ，"
                  + " 米饭 饮料 地址 态度 时间 天气 周末 同事 订单 质量")
              .split(" ", -1));

  private static List<String> reviews(int count, long seed) {
    Random random = new Random(seed);
    return Stream.generate(
            () ->
                random
                    .ints(12, 0, 40)
                    .mapToObj(kind -> kind == 0 ? UNKNOWN : kind < 8 ? PHRASES : KNOWN)
                    .map(words -> words.get(random.nextInt(words.size())))
                    .collect(joining()))
        .limit(count)
        .toList();
  }

  /** The rows go to the tasks in runs, so that one task sees only the last. */
  private static NewWords.Search search(List<String> rows, int tasks, int maxCandidates) {
    NewWords.Search all = new NewWords.Search(UNKNOWN.size(), maxCandidates);
    for (int task = 0; task < tasks; task++) {
      NewWords.Search part = new NewWords.Search(all.n, maxCandidates);
      for (String row :
          rows.subList(rows.size() * task / tasks, rows.size() * (task + 1) / tasks)) {
        NewWords.newWords(part, row, all.n, maxCandidates);
        assertThat(part.counts.entries.size()).isLessThanOrEqualTo(maxCandidates);
      }
      all.merge(part);
      assertThat(all.counts.entries.size()).isLessThanOrEqualTo(maxCandidates);
    }
    return all;
  }

  private static long occurrences(List<String> rows, String word) {
    return rows.stream().mapToLong(row -> row.split(word, -1).length - 1).sum();
  }

  @Test
  void findsTheUnknownWordsAmongCommonerPhrases() {
    List<String> rows = reviews(2000, 1);
    List<NewWord> found = search(rows, 1, 200_000).result();
    assertThat(found).extracting(each -> each.word).containsExactlyInAnyOrderElementsOf(UNKNOWN);
    assertThat(found).extracting(each -> -each.score).isSorted();
    // Now and then a known word, such as 时间差, takes one of the characters.
    assertThat(found)
        .allSatisfy(
            each ->
                assertThat((double) each.count / occurrences(rows, each.word)).isBetween(0.9, 1.0));
  }

  @Test
  void theResultDoesNotDependOnTheTasks() {
    List<String> rows = reviews(500, 2);
    assertThat(search(rows, 7, 200_000).result())
        .usingRecursiveComparison()
        .isEqualTo(search(rows, 1, 200_000).result());
  }

  @Test
  void aWordThatComesLateIsFoundInAFullTable() {
    Random random = new Random(3);
    List<String> rows = new ArrayList<>();
    for (String review : reviews(3000, 4)) {
      String noise =
          IntStream.range(0, 3)
              .mapToObj(i -> Character.toString(0x7000 + random.nextInt(300)))
              .collect(joining());
      rows.add((rows.size() < 2000 ? review.replace("卷饼", "") : review + "，卷饼") + "，" + noise);
    }
    for (int tasks : new int[] {1, 5}) {
      NewWords.Search search = search(rows, tasks, 1000);
      assertThat(search.counts.forgotten).isPositive();
      assertThat(search.result())
          .anyMatch(each -> each.word.equals("卷饼"))
          .allSatisfy(
              each ->
                  assertThat(occurrences(rows, each.word))
                      .isBetween(each.count, each.count + search.counts.forgotten));
    }
  }

  @Test
  void aWordDoesNotSpanASpaceOrAMark() {
    List<String> rows =
        reviews(500, 5).stream()
            .map(row -> row.replace("差评", "差 评").replace("卷饼", "卷，饼").replace("云闪送", "雲閃送"))
            .toList();
    assertThat(search(rows, 1, 200_000).result())
        .extracting(each -> each.word)
        .contains("雲閃送")
        .doesNotContain("差评", "卷饼");
  }

  @Test
  void noTextGivesNoWordsAndBadOptionsAreNamed() {
    assertThat(search(List.of("", " ", "😂😂😂", "ok ok ok"), 2, 1000).result()).isEmpty();
    assertThatThrownBy(() -> new NewWords.Search(-1, 1000)).hasMessageStartingWith("n must");
    assertThatThrownBy(() -> new NewWords.Search(1, 999)).hasMessageStartingWith("max_candidates");
  }
}
