package io.hivefn.functions.agents;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserAgentsTest {
  private static final Map<String, String> PARTS =
      Map.of(
          "<kit>", "AppleWebKit/537.36 (KHTML, like Gecko)",
          "<chrome>", "Chrome/116.0.5845.92 Mobile Safari/537.36",
          "<android>",
              "Mozilla/5.0 (Linux; Android 13; V2244A Build/TP1A.220624.014; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/116.0.0.0 Mobile Safari/537.36",
          "<iphone>",
              "Mozilla/5.0 (iPhone; CPU iPhone OS 17_1_2 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)",
          "<windows>",
              "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36");

  private static Agent parse(String text) {
    for (Map.Entry<String, String> part : PARTS.entrySet()) {
      text = text.replace(part.getKey(), part.getValue());
    }
    return UserAgents.parseUserAgent(new Text(text), UserAgents.newCache());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WeChat,8.0.47,Android,13,V2244A     | <android> XWEB/1160065 Monitor/1 MicroMessenger/8.0.47.2560(0x28002F30) WeChat/arm64
          WeChat,7.0.20,Windows,10,-          | <windows> NetType/WIFI MicroMessenger/7.0.20.1781(0x6700143B) WindowsWechat(0x63090a13)
          WeChat,8.0.2,Android,13,V2244A      | <android> MQQBrowser/6.2 TBS/045713 MicroMessenger/8.0.2.1860(0x28000234)
          WeCom,4.1.16,iOS,17.1.2,iPhone      | <iphone> Mobile/15E148 wxwork/4.1.16 MicroMessenger/7.0.1 Language/zh
          Alipay,10.5.26,Android,13,V2244A    | <android> UCBS/3.22.2.59 UCBrowser/11.8.8 Nebula AliApp(AP/10.5.26.8000) AlipayClient/10.5.26.8000
          DingTalk,7.1.6,iOS,17.1.2,iPhone    | <iphone> Mobile/21B101 AliApp(DingTalk/7.1.6) com.laiwang.DingTalk/32520000 Channel/201200
          DingTalk,7.0.40,Windows,10,-        | <windows> dingtalk-win/1.0.0 nw(0.14.7) DingTalk(7.0.40-Release.7049102) Mojo/1.0.0
          QQ,8.9.88,Android,13,V2244A         | <android> MQQBrowser/6.2 V1_AND_SQ_8.9.88_4852_YYB_D QQ/8.9.88.13035 NetType/WIFI
          QQ Browser,14.5,Android,13,V2244A   | <android> MQQBrowser/14.5
          Douyin,28.5.0,Android,13,V2244A     | <android> aweme_280500 JsSdk/1.0 AppName/aweme app_version/28.5.0 BytedanceWebview/d8a21c6
          Douyin,27.9.0,iOS,17.1.2,iPhone     | <iphone> Mobile/15E148 aweme_27.9.0 JsSdk/2.0 NetType/WIFI
          Baidu,13.45.0,iOS,17.1.2,iPhone     | <iphone> Mobile/15E148 SP-engine/2.85.0 main%2F1.0 baiduboxapp/13.45.0.10 (Baidu; P2 17.1.2)
          Weibo,13.11.2,iOS,17.1.2,iPhone     | <iphone> Mobile/15E148 Weibo (iPhone15,2__weibo__13.11.2__iphone__os17.1.2)
          Huawei Browser,14.0.2,HarmonyOS,-,ELS-AN00 | Mozilla/5.0 (Linux; Android 10; HarmonyOS; ELS-AN00; HMSCore 6.12.0.302) <kit> HuaweiBrowser/14.0.2.311 <chrome>
          WeChat,8.0.5,HarmonyOS,5.0,-        | Mozilla/5.0 (Phone; OpenHarmony 5.0) <kit> <chrome> ArkWeb/4.1.6.1 Mobile MicroMessenger/8.0.5.33(0xf3800521)
          Xiaomi Browser,17.8.2,Android,12,Mi 10 Pro | Mozilla/5.0 (Linux; U; Android 12; zh-cn; Mi 10 Pro Build/SKQ1.211006.001) <kit> <chrome> XiaoMi/MiuiBrowser/17.8.2
          Sogou Browser,-,Windows,7,-         | Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1; Trident/4.0; SE 2.X MetaSr 1.0; Sogou)
          Chrome,120.0.0,Windows,10,-         | <windows>
          Chrome,116.0.5845,Android,10,-      | Mozilla/5.0 (Linux; Android 10; K) <kit> <chrome>
          Chrome,116.0.5845,Android,9,CUBOT X19 | Mozilla/5.0 (Linux; Android 9; CUBOT X19) <kit> <chrome>
          Chrome,116.0.5845,Android,7.0,Moto G (4) | Mozilla/5.0 (Linux; Android 7.0; Moto G (4)) <kit> <chrome>
          Chrome,119.0.6045,iOS,17.1.2,iPhone | <iphone> CriOS/119.0.6045.169 Mobile/15E148 Safari/604.1
          Chrome WebView,116.0.0,Android,13,V2244A | <android>
          Edge,120.0.2210,Windows,10,-        | <windows> Edg/120.0.2210.61
          Opera,106.0.0,Windows,10,-          | <windows> OPR/106.0.0.0
          Safari,17.1,iOS,17.1.2,iPhone       | <iphone> Version/17.1 Mobile/15E148 Safari/604.1
          Safari,16.6,Mac OS X,10.15.7,Mac    | Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) <kit> Version/16.6 Safari/605.1.15
          Firefox,121.0,Android,14,-          | Mozilla/5.0 (Android 14; Mobile; rv:121.0) Gecko/121.0 Firefox/121.0
          okhttp,4.9.3,-,-,-                  | okhttp/4.9.3
          -,-,-,-,-                           | -
          """)
  void readsThePeoplesAgents(String fields, String text) {
    Agent agent = parse(text);
    assertThat(
            Stream.of(agent.browser, agent.browserVersion, agent.os, agent.osVersion, agent.device)
                .map(field -> Objects.requireNonNullElse(field, "-"))
                .collect(joining(",")))
        .isEqualTo(fields);
    assertThat(agent.isBot).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<iphone> Version/9.0 Mobile/13B143 Safari/601.1 (compatible; Baiduspider-render/2.0)",
        "Sogou web spider/4.0",
        "<windows>; 360Spider",
        "<windows> HaosouSpider",
        "YisouSpider",
        "Mozilla/5.0 (Linux; Android 5.0) <kit> Mobile Safari/537.36 (compatible; Bytespider)",
        "Mozilla/5.0 (Linux; Android 7.0;) <kit> Mobile Safari/537.36 (compatible; PetalBot)",
        "YoudaoBot/1.0",
        "Googlebot-Image/1.0",
        "curl/8.4.0",
        "python-requests/2.31.0",
        "Mozilla/5.0 (X11; Linux x86_64) <kit> HeadlessChrome/120.0.0.0 Safari/537.36"
      })
  void knowsBots(String text) {
    assertThat(parse(text).isBot).isTrue();
  }

  @Test
  void theCacheStaysSmallAndAnswersARepeatedAgent() {
    Map<UserAgents.Key, Agent> cache = UserAgents.newCache();
    Text reused = new Text();
    for (int i = 0; i < 25_000; i++) {
      reused.set("HarmonyOS MicroMessenger/" + i);
      Agent agent = UserAgents.parseUserAgent(reused, cache);
      assertThat(agent.browserVersion).isEqualTo(String.valueOf(i));
      assertThat(UserAgents.parseUserAgent(reused, cache)).isSameAs(agent);
    }
    assertThat(cache).hasSizeLessThanOrEqualTo(20_000);
  }

  @Test
  void ofAnOddAgentOnlyTheStartIsRead() {
    Random random = new Random(1);
    List<String> pieces = List.of("Android", "; ", "(", ")", "1.", "U;", "中", " Build/", "a", "\n");
    for (int i = 0; i < 40; i++) {
      int kinds = 1 + random.nextInt(pieces.size());
      String odd = random.ints(2000, 0, kinds).mapToObj(pieces::get).collect(joining());
      assertThat(parse("MicroMessenger/8 " + odd + " Baiduspider").browser).isEqualTo("WeChat");
    }
  }
}
