/** Funnels, retention and sessions. */
package io.hivefn.functions.events;
