package io.hivefn.functions.ip;

import org.jspecify.annotations.Nullable;

/** What is known of where an address is. */
final class Region {
  /** The country. */
  final @Nullable String country;

  /** The province or state. */
  final @Nullable String province;

  /** The city. */
  final @Nullable String city;

  Region(@Nullable String country, @Nullable String province, @Nullable String city) {
    this.country = country;
    this.province = province;
    this.city = city;
  }
}
