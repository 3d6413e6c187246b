/** Tests functions on an embedded Hive. Start at {@link io.hivefn.testkit.HiveExtension}. */
package io.hivefn.testkit;
