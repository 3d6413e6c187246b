package io.hivefn.functions.agents;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The SQL function for user agents. */
public final class UserAgents {
  /** Bounds the time that the patterns take. */
  private static final int MAX_BYTES = 1000;

  private static final int MAX_KEPT = 20_000;

  private UserAgents() {}

  /**
   * Reads the browser, the system and the device from a User-Agent header.
   *
   * <p>Inside an app such as WeChat, Alipay, DingTalk, QQ or Douyin, the browser is that app.
   *
   * @param text the header. Only its first 1,000 bytes are read
   * @return NULL in each field that the text does not tell
   */
  @HiveFunction
  @Example(
      sql =
          "parse_user_agent('Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.44')",
      result =
          "{\"browser\":\"WeChat\",\"browser_version\":\"8.0.44\",\"os\":\"iOS\",\"os_version\":\"17.1\",\"device\":\"iPhone\",\"is_bot\":false}")
  @Example(
      sql = "parse_user_agent('Mozilla/5.0 (compatible; Baiduspider/2.0)').is_bot",
      result = "true")
  public static Agent parseUserAgent(
      Text text, @Prepared(value = "newCache", shared = true) Map<Key, Agent> cache) {
    if (text.getLength() > MAX_BYTES) {
      text.set(text.getBytes(), 0, MAX_BYTES);
    }
    Agent agent = cache.get(new Key(text));
    if (agent == null) {
      // The frequent agents are soon back, and a hit then needs no bookkeeping.
      if (cache.size() >= MAX_KEPT) {
        cache.clear();
      }
      agent = AgentParser.parse(text.toString());
      cache.put(new Key(new Text(text)), agent);
    }
    return agent;
  }

  static Map<Key, Agent> newCache() {
    return new ConcurrentHashMap<>();
  }

  /** Text's own hash goes byte by byte, while the processor has an instruction for this one. */
  static final class Key {
    private final Text text;

    Key(Text text) {
      this.text = text;
    }

    @Override
    public int hashCode() {
      CRC32 checksum = new CRC32();
      checksum.update(text.getBytes(), 0, text.getLength());
      return (int) checksum.getValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key && text.compareTo(((Key) other).text) == 0;
    }
  }
}
