/** Fetches and starts an engine, and talks to it. It is no part of the kit's API. */
package io.hivefn.testkit.session;
