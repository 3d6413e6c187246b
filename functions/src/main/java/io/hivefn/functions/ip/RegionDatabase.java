package io.hivefn.functions.ip;

import java.io.IOException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** A file of address ranges, held in memory. */
interface RegionDatabase {
  String UNKNOWN_FORMAT =
      "it is neither an ip2region .xdb nor a MaxMind .mmdb file, or it is cut short";

  /** Null if the address is not listed. */
  @Nullable Region find(InetAddress address, XdbLayout layout) throws IOException;
}
