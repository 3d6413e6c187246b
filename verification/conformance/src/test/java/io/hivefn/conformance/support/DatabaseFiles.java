package io.hivefn.conformance.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;

/** Writes the smallest databases that hold one network each. */
public final class DatabaseFiles {
  private DatabaseFiles() {}

  /** An xdb file in which the addresses that share the first two bytes have this record. */
  public static byte[] xdb(byte[] network, String record) {
    byte[] text = record.getBytes(UTF_8);
    int data = 256 + 256 * 256 * 8;
    int index = data + text.length;
    ByteBuffer file =
        ByteBuffer.allocate(index + 2 * network.length + 6).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort((short) 3).putShort((short) 1).putInt(0).putInt(index).putInt(index);
    file.putShort((short) (network.length == 4 ? 4 : 6)).putShort((short) 4);
    file.position(256 + (Byte.toUnsignedInt(network[0]) * 256 + Byte.toUnsignedInt(network[1])) * 8)
        .putInt(index)
        .putInt(index);
    file.position(data).put(text);
    for (byte fill : new byte[] {0, -1}) {
      for (int i = 0; i < network.length; i++) {
        int at = network.length == 4 ? 3 - i : i; // IPv4 is stored in little-endian order.
        file.put(at < 2 ? network[at] : fill);
      }
    }
    return file.putShort((short) text.length).putInt(data).array();
  }

  /** An mmdb file in which the addresses with this prefix have this record. */
  public static byte[] mmdb(int ipVersion, byte[] prefix, Map<String, ?> record) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    int nodes = prefix.length * 8;
    for (int node = 0; node < nodes; node++) {
      for (int bit = 0; bit < 2; bit++) {
        boolean onPath = ((prefix[node / 8] >> (7 - node % 8)) & 1) == bit;
        int next = !onPath ? nodes : node + 1 < nodes ? node + 1 : nodes + 16;
        file.writeBytes(new byte[] {0, (byte) (next >> 8), (byte) next});
      }
    }
    file.writeBytes(new byte[16]);
    encode(record, file);
    file.writeBytes("\u00AB\u00CD\u00EFMaxMind.com".getBytes(ISO_8859_1));
    encode(
        Map.of(
            "binary_format_major_version",
            (short) 2,
            "binary_format_minor_version",
            (short) 0,
            "build_epoch",
            1L,
            "database_type",
            "City",
            "description",
            Map.of(),
            "languages",
            List.of(),
            "ip_version",
            (short) ipVersion,
            "node_count",
            nodes,
            "record_size",
            (short) 24),
        file);
    return file.toByteArray();
  }

  private static void encode(Object value, ByteArrayOutputStream file) {
    if (value instanceof String text) {
      file.write(0x40 | text.getBytes(UTF_8).length);
      file.writeBytes(text.getBytes(UTF_8));
    } else if (value instanceof Map<?, ?> map) {
      file.write(0xE0 | map.size());
      map.forEach(
          (key, item) -> {
            encode(key, file);
            encode(item, file);
          });
    } else if (value instanceof List<?> list) {
      file.writeBytes(new byte[] {(byte) list.size(), 4});
      list.forEach(item -> encode(item, file));
    } else {
      file.writeBytes(
          value instanceof Long
              ? new byte[] {1, 2}
              : new byte[] {(byte) (value instanceof Short ? 0xA1 : 0xC1)});
      file.write(((Number) value).intValue());
    }
  }
}
