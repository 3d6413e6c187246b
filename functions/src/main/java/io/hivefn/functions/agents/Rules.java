package io.hivefn.functions.agents;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * China's apps, browsers and systems, most of which ua-parser takes for what they are built on. The
 * commonest others follow them, because its search through hundreds of patterns is slow.
 */
final class Rules {
  private static final String VERSION = "(\\d{1,9}(?:[._]\\d{1,9}){0,2})";
  private static final String START = "^Mozilla/5.0 \\([^()]+\\) ";
  private static final String WEBKIT = START + "AppleWebKit/[\\d.]+ \\(KHTML, like Gecko\\) ";
  private static final String CHROME = "Chrome/#[\\d.]* (?:Mobile )?Safari/[\\d.]+";

  /** The first that matches counts. Many agents name several, such as WeCom and then WeChat. */
  private static final List<Rule> BROWSERS =
      Arrays.asList(
          new Rule("WeCom", "wxwork/"),
          new Rule("WeChat", "MicroMessenger", "MicroMessenger/?#?"),
          new Rule("DingTalk", "DingTalk", "DingTalk[/(]#"),
          new Rule("DingTalk", "dingtalk", "dingtalk[\\w-]{0,9}/#"),
          new Rule("Alipay", "AlipayClient", "AlipayClient/?#?"),
          new Rule("Alipay", "AliApp(AP/"),
          new Rule("Taobao", "AliApp(TB/"),
          new Rule("QQ", "QQ/", "\\bQQ/#"),
          new Rule("QQ", "_SQ_", "_SQ_#"),
          new Rule("Douyin", "aweme", "app_version/#"),
          new Rule("Douyin", "aweme", "aweme(?:[_/](?=\\d+\\.)#)?"),
          new Rule("Douyin", "Aweme", "Aweme(?:[ /](?=\\d+\\.)#)?"),
          new Rule("Douyin", "douyin_lite", "app_version/#"),
          new Rule("Toutiao", "NewsArticle/"),
          new Rule("Feishu", "Lark/"),
          new Rule("Kuaishou", "Kwai/"),
          new Rule("Kuaishou", "ksNebula/"),
          new Rule("Weibo", "__weibo__"),
          new Rule("Xiaohongshu", "discover/", "\\b(?:xhs)?discover/#"),
          new Rule("Bilibili", "BiliApp/", "BiliApp/"),
          new Rule("JD", "jdapp;", "jdapp;\\w+;#"),
          new Rule("Pinduoduo", "phh_", "phh_(?:android|ios)_version/#"),
          new Rule("Baidu", "baiduboxapp/"),
          new Rule("Quark", "Quark", "Quark(?:PC)?/#"),
          new Rule("UC Browser", "UCBrowser/"),
          new Rule("QQ Browser", "QQBrowser/"),
          new Rule("Sogou Browser", "SogouMobileBrowser/"),
          new Rule("Sogou Browser", "MetaSr", "MetaSr"),
          new Rule("360 Browser", "QihooBrowser/"),
          new Rule("360 Browser", "360", "\\b360[SE]E\\b"),
          new Rule("Huawei Browser", "HuaweiBrowser/"),
          new Rule("Xiaomi Browser", "MiuiBrowser/"),
          new Rule("OPPO Browser", "HeyTapBrowser/"),
          new Rule("OPPO Browser", "OppoBrowser/"),
          new Rule("vivo Browser", "VivoBrowser/"),
          new Rule("Chrome", "Chrome/", WEBKIT + CHROME + "$"),
          new Rule("Chrome WebView", "; wv)", WEBKIT + "Version/4.0 " + CHROME + "$"),
          new Rule("Edge", " Edg", " Edg(?:A|iOS)?/#"),
          new Rule("Safari", "Mac OS X", WEBKIT + "Version/# (?:Mobile/\\w+ )?Safari/[\\d.]+$"));

  private static final List<Rule> SYSTEMS =
      Arrays.asList(
          new Rule("HarmonyOS", "OpenHarmony", "OpenHarmony[ /-]?#?"),
          new Rule("HarmonyOS", "HarmonyOS", "HarmonyOS[ /-]?#?"),
          new Rule("Android", "Linux; ", "Linux; (?:U; )?Android #"),
          new Rule("iOS", "; CPU ", "; CPU (?:iPhone )?OS # like Mac OS X"));

  private Rules() {}

  static @Nullable Product browserIn(String agent) {
    return firstOf(BROWSERS, agent);
  }

  static @Nullable Product systemIn(String agent) {
    return firstOf(SYSTEMS, agent);
  }

  private static @Nullable Product firstOf(List<Rule> rules, String agent) {
    for (Rule rule : rules) {
      if (agent.contains(rule.mark)) {
        Matcher found = rule.pattern.matcher(agent);
        if (found.find()) {
          return new Product(rule.name, found.groupCount() == 0 ? null : found.group(1));
        }
      }
    }
    return null;
  }

  private static final class Rule {
    final String name;
    final String mark;
    final Pattern pattern;

    /** The version follows the mark. */
    Rule(String name, String mark) {
      this(name, mark, Pattern.quote(mark) + "#?");
    }

    /** An agent must have the mark and the pattern, in which # stands for the version. */
    Rule(String name, String mark, String pattern) {
      this.name = name;
      this.mark = mark;
      this.pattern = Pattern.compile(pattern.replace("#", VERSION));
    }
  }
}
