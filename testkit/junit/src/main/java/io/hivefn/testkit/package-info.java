/** Tests functions on Hive and Spark. Start at {@link io.hivefn.testkit.HiveExtension}. */
package io.hivefn.testkit;
