package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.TimeCodecs;
import java.io.Closeable;
import java.lang.ref.WeakReference;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the instant of a timestamp that passes through a call as an Object. A clock shows one hour
 * twice when daylight saving ends, so each time from the second is one object that is known again.
 */
final class RepeatedHours implements Closeable {
  private final ZoneId zone;
  private final Map<LocalDateTime, WeakReference<LocalDateTime>> second = new WeakHashMap<>();

  private RepeatedHours(ZoneId zone) {
    this.zone = zone;
  }

  static RepeatedHours of(CallContext call) {
    return call.resourceOf(RepeatedHours.class, () -> new RepeatedHours(call.host().zone()));
  }

  LocalDateTime timeOf(OffsetDateTime moment) {
    LocalDateTime time = moment.toLocalDateTime();
    if (zone.getRules().getOffset(time).equals(moment.getOffset())) {
      return time;
    }
    LocalDateTime known = knownAs(time);
    if (known == null) {
      second.put(time, new WeakReference<>(time));
    }
    return known == null ? time : known;
  }

  @SuppressWarnings("ReferenceEquality") // An equal time is from the first hour.
  OffsetDateTime momentOf(LocalDateTime time) {
    return !second.isEmpty() && knownAs(time) == time
        ? time.atZone(zone).withLaterOffsetAtOverlap().toOffsetDateTime()
        : TimeCodecs.momentOf(time, zone);
  }

  private @Nullable LocalDateTime knownAs(LocalDateTime time) {
    WeakReference<LocalDateTime> known = second.get(time);
    return known == null ? null : known.get();
  }

  @Override
  public void close() {
    second.clear();
  }
}
