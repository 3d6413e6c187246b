/** User agents. */
package io.hivefn.functions.agents;
