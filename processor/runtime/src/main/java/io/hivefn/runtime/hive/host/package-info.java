/** Answers the core's questions, and carries a call and its session to the tasks. */
package io.hivefn.runtime.hive.host;
