/** Arguments that pass through a loader once for each distinct value. */
package io.hivefn.runtime.core.prepared;
