package io.hivefn.functions.agents;

import io.hivefn.functions.files.JarFiles;
import io.hivefn.functions.files.KeptTable;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** In lower case. Cubot makes phones. */
  private static final Pattern BOT = Pattern.compile("bot(?<!cubot)s?(?![a-z])");

  /** Apps add all sorts of words to their agents, so these count only outside any known app. */
  private static final Pattern LIKELY_BOT =
      Pattern.compile(
          "^(?:curl|wget|python|java[/ ]|apache-http|go-http|node|axios|postman|php|guzzle|ruby)"
              + "|compatible; ?+(?!msie|konqueror)|https?://|www\\.|libwww|headless|phantomjs|lighthouse"
              + "|scrap|slurp|scan|fetcher|checker|validator|archiver|preview|externalhit|webhook"
              + "|monitor|uptime|pingdom|googleother|google-|-google|yunguance|transcoder|zgrab|sqlmap");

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
    String lower = agent.toLowerCase(Locale.ROOT);
    boolean saysBot =
        lower.contains("spider")
            || lower.contains("crawl")
            || (lower.contains("bot") && BOT.matcher(lower).find());
    Product browser = saysBot ? null : Rules.browserIn(agent);
    boolean isBot = saysBot || (browser == null && LIKELY_BOT.matcher(lower).find());
    Product system = Rules.systemIn(agent);
    return new Agent(
        browser != null ? browser : otherBrowser(agent),
        system != null ? system : otherSystem(agent),
        device(agent),
        isBot);
  }

  private static Product otherBrowser(String agent) {
    UserAgent found = LIBRARY.get().parseUserAgent(agent);
    String name = EDITION.matcher(found.family).replaceAll("");
    return new Product(name, found.major, found.minor, found.patch);
  }

  private static Product otherSystem(String agent) {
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
