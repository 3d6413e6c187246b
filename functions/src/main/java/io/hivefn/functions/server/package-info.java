/** Redis and databases. */
package io.hivefn.functions.server;
