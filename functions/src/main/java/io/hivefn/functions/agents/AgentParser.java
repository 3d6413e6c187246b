package io.hivefn.functions.agents;

import io.hivefn.functions.files.JarFiles;
import io.hivefn.functions.files.KeptTable;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ua_parser.OS;
import ua_parser.Parser;
import ua_parser.UserAgent;

/**
 * Reads one agent. Devices and bots are not left to ua-parser, which takes a Huawei phone for a
 * model named Browser, and Sogou's browser for a spider.
 */
final class AgentParser {
  private static final KeptTable<Parser> LIBRARY =
      new KeptTable<>(
          () -> {
            try (InputStream patterns = JarFiles.open("ua_parser/regexes.yaml")) {
              return new Parser(patterns);
            }
          });

  /** In lower case. No browser gives an address to write to. */
  private static final String[] BOT_MARKS =
      ("spider crawl scrap slurp http:// https:// www. headless phantomjs lighthouse preview"
              + " externalhit monitor uptime pingdom scanner fetcher checker validator archiver"
              + " googleother google- -google baidu-yunguance transcoder")
          .split(" ", -1);

  /** Cubot makes phones. */
  private static final Pattern BOT = Pattern.compile("bot(?<!cubot)s?(?![a-z])");

  private static final Pattern NO_BROWSER = Pattern.compile("\\(compatible; ?+(?!msie|konqueror)");
  private static final Pattern TOOL =
      Pattern.compile(
          "curl|wget|python|java[/ ]|apache-http|go-http|libwww|node|axios|postman|php|guzzle|ruby"
              + "|nmap|masscan|sqlmap|mozilla/5.0 zgrab");

  private static final Pattern HARMONY =
      Pattern.compile("Harmony(?:OS)?(?:[ /-]?(\\d{1,9}(?:\\.\\d{1,9}){0,2}))?");
  private static final Pattern APPLE = Pattern.compile("iPad|iPod|iPhone|Mac(?=intosh)");

  /** The first item after Android's version that is no language and no other system. */
  private static final Pattern MODEL =
      Pattern.compile(
          "Android[^;()]*+(?:; ?+(?:U|[a-z]{2}(?:[-_][A-Za-z]{2,4}){0,2}|HarmonyOS[^;()]*+)?(?=;)){0,4}+"
              + "; ?+((?:[^;()]|\\([^;()]*+\\)){1,60}?)(?: ?Build/| MIUI/|[;)])");

  /** What Chrome and Firefox write in place of a model. */
  private static final Pattern NO_MODEL =
      Pattern.compile("K|wv|Mobile|Tablet|Linux|Build/.*|rv:.*");

  private static final Pattern EDITION = Pattern.compile("^Mobile | Mobile\\b| iOS$");

  private AgentParser() {}

  static Agent parse(String agent) {
    boolean isBot = isBot(agent.toLowerCase(Locale.ROOT));
    Product browser = isBot ? null : Browsers.in(agent);
    return new Agent(
        browser != null ? browser : otherBrowser(agent), system(agent), device(agent), isBot);
  }

  private static boolean isBot(String agent) {
    return Stream.of(BOT_MARKS).anyMatch(agent::contains)
        || (agent.contains("bot") && BOT.matcher(agent).find())
        || NO_BROWSER.matcher(agent).find()
        || TOOL.matcher(agent).lookingAt();
  }

  private static Product otherBrowser(String agent) {
    UserAgent found = LIBRARY.get().parseUserAgent(agent);
    String name = EDITION.matcher(found.family).replaceAll("");
    return new Product(name, found.major, found.minor, found.patch);
  }

  private static Product system(String agent) {
    Matcher harmony = HARMONY.matcher(agent);
    if (harmony.find()) {
      return new Product("HarmonyOS", harmony.group(1));
    }
    OS found = LIBRARY.get().parseOS(agent);
    return new Product(found.family, found.major, found.minor, found.patch);
  }

  private static @Nullable String device(String agent) {
    Matcher model = MODEL.matcher(agent);
    if (model.find()) {
      String name = model.group(1).trim();
      return name.isEmpty() || NO_MODEL.matcher(name).matches() ? null : name;
    }
    Matcher apple = APPLE.matcher(agent);
    return apple.find() ? apple.group() : null;
  }
}
