package io.hivefn.functions.agents;

import org.jspecify.annotations.Nullable;

/** What a User-Agent header says. */
final class Agent {
  /** Such as WeChat, Chrome or Safari; for a bot, its name. */
  final @Nullable String browser;

  /** Up to three numbers, such as 8.0.44. */
  final @Nullable String browserVersion;

  /** Such as iOS, Android, HarmonyOS, Windows or Mac OS X. */
  final @Nullable String os;

  /** Such as 17.1. */
  final @Nullable String osVersion;

  /** iPhone, iPad, Mac, or an Android phone's model, such as ELS-AN00. */
  final @Nullable String device;

  /** Whether it is a spider, a monitor, or a tool such as curl. */
  final boolean isBot;

  Agent(Product browser, Product os, @Nullable String device, boolean isBot) {
    this.browser = browser.name;
    browserVersion = browser.version;
    this.os = os.name;
    osVersion = os.version;
    this.device = device;
    this.isBot = isBot;
  }
}
