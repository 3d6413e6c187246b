/** Makes a session's functions native. */
package io.hivefn.runtime.spark.registry;
