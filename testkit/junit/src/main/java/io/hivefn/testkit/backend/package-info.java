/**
 * What runs in an engine's JVM, and so links against every engine. It is no part of the kit's API.
 */
package io.hivefn.testkit.backend;
