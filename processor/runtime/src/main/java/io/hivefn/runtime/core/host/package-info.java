/** What the core asks of an engine apart from values, and who may read which file there. */
package io.hivefn.runtime.core.host;
