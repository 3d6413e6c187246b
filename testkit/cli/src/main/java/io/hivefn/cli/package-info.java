/** The {@code ./hivefn} command, which compiles functions and runs SQL on an embedded Hive. */
package io.hivefn.cli;
