/** Carries what a call needs of its query's session to the tasks. */
package io.hivefn.runtime.session;
