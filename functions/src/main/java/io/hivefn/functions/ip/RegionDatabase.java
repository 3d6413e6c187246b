package io.hivefn.functions.ip;

import java.io.IOException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** A file of address ranges, held in memory. */
interface RegionDatabase {
  /** Null if the address is not listed. */
  @Nullable Region find(InetAddress address, XdbLayout layout) throws IOException;
}
