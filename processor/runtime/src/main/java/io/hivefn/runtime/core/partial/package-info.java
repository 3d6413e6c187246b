/** Packs an aggregate's state into bytes that keep all that SQL's types would lose. */
package io.hivefn.runtime.core.partial;
